package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Easing;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.puzzle.Trace;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.RectangleTiler;
import boardbench.tromino.solve.SealedRegions;
import boardbench.tromino.solve.StoredTiling;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stored pieces, one to a step: those of a peeled rectangle, or those laid by hand. */
public final class StoredTilingTrace implements TrominoTrace {
    private final StoredTiling mosaic;
    private final @Nullable RectangleTiler peeling;
    private final TilingViewOptions looks;
    private final List<Cell> pocket;

    /** Each piece's colour, by its number, as an index that {@link PieceColouring#distinct} takes. */
    private final byte[] shades;

    private StoredTilingTrace(
            StoredTiling mosaic, @Nullable RectangleTiler peeling, TilingViewOptions looks, List<Cell> pocket) {
        this.mosaic = mosaic;
        this.peeling = peeling;
        this.looks = looks;
        this.pocket = pocket;
        shades = new byte[mosaic.pieces() + 1];
        if (looks.colouring() == PieceColouring.DEPTH
                && peeling != null
                && peeling.parts().size() > 1) {
            for (int i = 0; i < peeling.parts().size(); i++) {
                RectangleTiler.Part part = peeling.parts().get(i);
                int end = i + 1 < peeling.parts().size()
                        ? peeling.parts().get(i + 1).firstPiece()
                        : shades.length;
                Arrays.fill(shades, part.firstPiece(), end, (byte) (part.isCore() ? 2 : i % 2));
            }
        } else if (looks.colouring() != PieceColouring.ORDER) {
            for (int number = 1; number < shades.length; number++) {
                Piece piece = mosaic.piece(number);
                shades[number] = (byte)
                        (looks.colouring() == PieceColouring.ORIENTATION
                                ? piece.free().index()
                                : unlike(piece, number));
            }
        }
    }

    public static StoredTilingTrace peeled(RectangleTiler peeling, TilingViewOptions looks) {
        return new StoredTilingTrace(peeling.mosaic(), peeling, looks, List.of());
    }

    public static StoredTilingTrace byHand(TrominoBoard board, TilingViewOptions looks) {
        StoredTiling mosaic = StoredTiling.laidOn(board);
        return new StoredTilingTrace(mosaic, null, looks, SealedRegions.smallest(mosaic));
    }

    /** The first shade that no earlier neighbour has. A piece has at most seven neighbours. */
    private int unlike(Piece piece, int number) {
        TrominoBoard board = mosaic.board();
        int taken = 0;
        for (int row = Math.max(0, piece.top() - 1); row <= Math.min(board.rows() - 1, piece.top() + 2); row++) {
            for (int column = Math.max(0, piece.left() - 1);
                    column <= Math.min(board.columns() - 1, piece.left() + 2);
                    column++) {
                int other = mosaic.numberAt(row, column);
                boolean touches = piece.covers(row - 1, column)
                        || piece.covers(row + 1, column)
                        || piece.covers(row, column - 1)
                        || piece.covers(row, column + 1);
                taken |= other != 0 && other < number && touches ? 1 << shades[other] : 0;
            }
        }
        return Integer.numberOfTrailingZeros(~taken);
    }

    @Override
    public int pieceAt(Cell cell) {
        return mosaic.numberAt(cell.row(), cell.column());
    }

    @Override
    public List<RectangleTiler.Part> parts() {
        return peeling == null ? List.of() : peeling.parts();
    }

    @Override
    public int length() {
        return mosaic.pieces();
    }

    @Override
    public int correspondingStep(Trace other, int step) {
        boolean same = other instanceof StoredTilingTrace before && (before.peeling == null) == (peeling == null);
        return same ? step : length();
    }

    @Override
    public Message caption(int step) {
        TrominoBoard board = mosaic.board();
        if (peeling == null) {
            return step == 0
                    ? Message.of("tromino.step.hand.start")
                    : Message.of(
                            "tromino.step.hand",
                            step,
                            looks.axes().name(mosaic.piece(step).elbow()));
        }
        if (step == 0) {
            return Message.of("tromino.step.peel.start", board.rows(), board.columns());
        }
        RectangleTiler.Part part = peeling.parts().get(peeling.partOf(step));
        String key = step == length()
                ? "tromino.step.peel.last"
                : part.isCore() ? "tromino.step.peel.core" : "tromino.step.peel.strip";
        return Message.of(key, step, part.region().rows(), part.region().columns());
    }

    @Override
    public Picture picture(int step, double phase) {
        boolean finished = step == length() && phase == 1;
        CellRange part = peeling == null || step == 0 || finished
                ? null
                : peeling.parts().get(peeling.partOf(step)).region();
        return new StoredTilingPicture(
                mosaic, this::colour, step, Easing.out(phase), part, step == length() ? pocket : List.of(), looks);
    }

    private int colour(Pen pen, int number) {
        return looks.colouring() == PieceColouring.ORDER
                ? PieceColouring.ramp(pen, 3.0 * number / mosaic.board().area())
                : PieceColouring.distinct(pen, shades[number]);
    }
}
