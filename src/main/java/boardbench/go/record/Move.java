package boardbench.go.record;

import boardbench.board.Cell;
import org.jspecify.annotations.Nullable;

/** A stone played on a point, or with none, a pass. */
public record Move(Stone stone, @Nullable Cell point) {
    /** A large tree has millions of moves but few different ones. */
    private static final @Nullable Move[] SHARED = new Move[2 * Game.LONGEST_SIDE * Game.LONGEST_SIDE];

    public static Move at(Stone stone, int row, int column) {
        int index = 2 * (row * Game.LONGEST_SIDE + column) + (stone == Stone.BLACK ? 0 : 1);
        Move move = SHARED[index];
        if (move == null) {
            move = new Move(stone, new Cell(row, column));
            SHARED[index] = move;
        }
        return move;
    }

    public static Move pass(Stone stone) {
        return new Move(stone, null);
    }
}
