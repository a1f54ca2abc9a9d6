package boardbench.go.model;

import boardbench.core.Cell;
import boardbench.core.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** The judge's numbers for a game's main line. A point keeps the number of its first move, captured or not. */
public final class MoveNumbering {
    private final int[][] first;
    private final List<Repeat> repeats = new ArrayList<>();

    /** All the moves, in order, on a point that was played more than once. */
    public record Repeat(Cell point, List<Integer> moves) {
        /** The judge's line, such as {@code 1 = 8 = 12}. */
        public String line() {
            StringJoiner line = new StringJoiner(" = ");
            for (int move : moves) {
                line.add(Integer.toString(move));
            }
            return line.toString();
        }
    }

    /** Numbers a line in time linear in its length. */
    public MoveNumbering(GameLine line) {
        Size size = line.game().size();
        first = new int[size.rows()][size.columns()];
        int[] next = new int[line.moves() + 1];
        for (int move = line.moves(); move >= 1; move--) {
            Cell point = line.move(move).point();
            if (point != null) {
                next[move] = at(point);
                first[point.row()][point.column()] = move;
            }
        }
        for (int move = 1; move <= line.moves(); move++) {
            Cell point = line.move(move).point();
            if (point != null && next[move] != 0 && at(point) == move) {
                List<Integer> moves = new ArrayList<>();
                for (int again = move; again != 0; again = next[again]) {
                    moves.add(again);
                }
                repeats.add(new Repeat(point, List.copyOf(moves)));
            }
        }
    }

    /** The number on a point; 0 if nothing was played there. */
    public int at(Cell point) {
        return first[point.row()][point.column()];
    }

    /** The points played more than once, in the order of their first moves. */
    public List<Repeat> repeats() {
        return Collections.unmodifiableList(repeats);
    }
}
