package boardbench.go.model;

import boardbench.core.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the moves of a Go game on a single diagram. A point can be played more than once, because its stone may be
 * captured. The diagram shows the number of the first move on each point, and every point with several moves is listed
 * below the diagram, as in {@code 1 = 8 = 12}.
 *
 * <p>Numbering n moves takes O(n) time and O(n) memory: one pass groups the move numbers by point.
 */
public final class MoveNumbering {
    /** A LinkedHashMap keeps the points in the order of their first moves, which is the order of the list. */
    private final Map<Cell, List<Integer>> movesByPoint = new LinkedHashMap<>();

    /** A point that was played more than once, and the numbers of its moves in increasing order. */
    public record Repeat(Cell point, List<Integer> moves) {
        /** Returns the line that is printed below the diagram, such as {@code 1 = 8 = 12}. */
        public String line() {
            return moves.stream().map(String::valueOf).collect(Collectors.joining(" = "));
        }
    }

    /** Numbers the moves from 1. A null in {@code points} is a pass, which has a number but no point. */
    public MoveNumbering(List<? extends @Nullable Cell> points) {
        int number = 1;
        for (Cell point : points) {
            if (point != null) {
                movesByPoint.computeIfAbsent(point, key -> new ArrayList<>()).add(number);
            }
            number++;
        }
    }

    /** Returns the number of the first move on a point, or 0 if no move was played there. */
    public int numberAt(Cell point) {
        List<Integer> moves = movesByPoint.get(point);
        return moves == null ? 0 : moves.get(0);
    }

    /** Returns the points that were played more than once, in the order of their first moves. */
    public List<Repeat> repeats() {
        List<Repeat> repeats = new ArrayList<>();
        movesByPoint.forEach((point, moves) -> {
            if (moves.size() > 1) {
                repeats.add(new Repeat(point, List.copyOf(moves)));
            }
        });
        return repeats;
    }
}
