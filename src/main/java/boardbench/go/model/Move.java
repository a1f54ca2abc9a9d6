package boardbench.go.model;

import boardbench.core.Cell;
import boardbench.core.Size;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move by one player. The point is null for a pass. */
public record Move(StoneColour colour, @Nullable Cell point) {
    /** A large tree has millions of moves but few distinct ones, so instances are cached to save memory. */
    private static final @Nullable Move[] CACHE = new Move[2 * Game.MAX_SIDE * Game.MAX_SIDE];

    public static Move at(StoneColour colour, int row, int column) {
        int index = 2 * (row * Game.MAX_SIDE + column) + (colour == StoneColour.BLACK ? 0 : 1);
        Move move = CACHE[index];
        if (move == null) {
            move = new Move(colour, new Cell(row, column));
            CACHE[index] = move;
        }
        return move;
    }

    /** Returns the point as books print it, such as {@code Q16}, or {@code pass}. */
    public String vertex(Size size) {
        return point == null ? "pass" : SgfPoints.formatPrinted(point, size);
    }

    /** Parses what {@link #vertex} returns, in either case. */
    public static Optional<Move> parse(StoneColour colour, String vertex, Size size) {
        return vertex.equalsIgnoreCase("pass")
                ? Optional.of(pass(colour))
                : SgfPoints.parsePrinted(vertex, size).map(point -> new Move(colour, point));
    }

    public static Move pass(StoneColour colour) {
        return new Move(colour, null);
    }
}
