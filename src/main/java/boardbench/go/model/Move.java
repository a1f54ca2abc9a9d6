package boardbench.go.model;

import boardbench.core.Cell;
import org.jspecify.annotations.Nullable;

/** A stone played on a point, or with none, a pass. */
public record Move(StoneColour stone, @Nullable Cell point) {
    /** A large tree has millions of moves but few different ones. */
    private static final @Nullable Move[] SHARED = new Move[2 * Game.MAX_SIDE * Game.MAX_SIDE];

    public static Move at(StoneColour stone, int row, int column) {
        int index = 2 * (row * Game.MAX_SIDE + column) + (stone == StoneColour.BLACK ? 0 : 1);
        Move move = SHARED[index];
        if (move == null) {
            move = new Move(stone, new Cell(row, column));
            SHARED[index] = move;
        }
        return move;
    }

    public static Move pass(StoneColour stone) {
        return new Move(stone, null);
    }
}
