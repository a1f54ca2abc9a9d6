package boardbench.go;

import boardbench.board.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** The numbers that a printed diagram gives a game. A point keeps the number of its first move, captured or not. */
public final class Numbering {
    private final Game game;
    private final int[][] first = new int[Game.SIZE][Game.SIZE];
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

    /** Numbers a game in time linear in its length. */
    public Numbering(Game game) {
        this.game = game;
        int[][] latest = new int[Game.SIZE][Game.SIZE];
        int[] next = new int[game.moves() + 1];
        for (int move = 1; move <= game.moves(); move++) {
            Cell point = game.point(move);
            int previous = latest[point.row()][point.column()];
            if (previous == 0) {
                first[point.row()][point.column()] = move;
            } else {
                next[previous] = move;
            }
            latest[point.row()][point.column()] = move;
        }
        for (int move = 1; move <= game.moves(); move++) {
            if (next[move] != 0 && at(game.point(move)) == move) {
                List<Integer> moves = new ArrayList<>();
                for (int again = move; again != 0; again = next[again]) {
                    moves.add(again);
                }
                repeats.add(new Repeat(game.point(move), List.copyOf(moves)));
            }
        }
    }

    public Game game() {
        return game;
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
