package boardbench.tromino.solve;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.tromino.model.TrominoBoard;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Why a rectangle has no tiling. Chu and Johnsonbaugh, and Ash and Golomb, proved that this list is complete. */
public enum NoTilingReason {
    AREA,
    ONE_WIDE,
    THREE_BY_ODD,
    TWO_WIDE,
    FIVE_BY_FIVE,
    FIVE_WIDE;

    /** The reason why the board has no tiling, or null if it has one. */
    public static @Nullable NoTilingReason of(int rows, int columns, @Nullable Cell hole) {
        if (rows > columns) {
            return of(
                    columns, rows, hole == null ? null : new Cell(/* row= */ hole.column(), /* column= */ hole.row()));
        }
        int area = rows * columns - (hole == null ? 0 : 1);
        if (area % 3 != 0) {
            return AREA;
        }
        if (rows == 1) {
            return area == 0 ? null : ONE_WIDE;
        }
        if (hole == null) {
            return rows == 3 && columns % 2 == 1 ? THREE_BY_ODD : null;
        }
        if (rows == 2) {
            return hole.column() % 3 == 2 ? TWO_WIDE : null;
        }
        if (rows == 5 && columns == 5) {
            return hole.row() % 2 == 0 && hole.column() % 2 == 0 ? null : FIVE_BY_FIVE;
        }
        return rows == 5 && hole.row() == 2 && (hole.column() == 1 || hole.column() == columns - 2) ? FIVE_WIDE : null;
    }

    public static @Nullable NoTilingReason of(TrominoBoard board) {
        return of(board.rows(), board.columns(), board.hole());
    }

    /** Whether the board could be tiled around some other hole. */
    public boolean dependsOnHole() {
        return this == TWO_WIDE || this == FIVE_BY_FIVE || this == FIVE_WIDE;
    }

    public Message message(TrominoBoard board) {
        return Message.of("tromino.noTiling." + name().toLowerCase(Locale.ROOT), board.area());
    }
}
