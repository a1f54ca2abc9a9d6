package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.StoredTiling;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The first {@code placedCount} pieces of a stored tiling.
 *
 * @param currentPart the strip or core that is being filled, or null
 */
record StoredTilingPicture(
        StoredTiling tiling,
        PieceColours colours,
        int placedCount,
        double phase,
        @Nullable CellRange currentPart,

        TilingViewOptions options)
        implements TrominoPicture {
    /** At this many pixels per cell or more, a gap is drawn between the pieces. */
    private static final double MIN_SCALE_FOR_GAPS = 3;

    interface PieceColours {
        int colour(Pen pen, int number);
    }

    @Override
    public TrominoBoard board() {
        return tiling.board();
    }

    @Override
    public Optional<CellRange> focus() {
        return Optional.ofNullable(currentPart);
    }

    @Override
    public void paint(Pen pen) {
        int background = pen.colour(ThemeColour.PAPER);
        if (pen.drawsShapes()) {
            paintBackground(pen);
            paintGrid(pen);
            PieceNumbers numbers = PieceNumbers.of(pen, options, tiling.pieceCount());
            forEachVisiblePiece(pen, (piece, number) -> {
                double progress = number == placedCount ? phase : 1;
                PiecePainter.paintPiece(pen, piece, colour(pen, number), progress);
                numbers.paint(pen, piece, number, colour(pen, number), progress, false);
            });
        } else {
            pen.raster(background, raster -> {
                if (raster.scale() >= MIN_SCALE_FOR_GAPS) {
                    forEachVisiblePiece(
                            pen, (piece, number) -> PiecePainter.paintPixels(raster, piece, colour(pen, number)));
                } else {
                    raster.sample(pen.visible(), (row, column) -> {
                        int number = tiling.numberAt(row, column);
                        return number == 0 || number > placedCount ? background : colour(pen, number);
                    });
                }
            });
        }
        paintBorderAndHole(pen);
        if (currentPart != null) {
            pen.frame(
                    currentPart.left(),
                    currentPart.top(),
                    currentPart.columns(),
                    currentPart.rows(),
                    pen.colour(ThemeColour.ACCENT),
                    3);
        }
    }

    private int colour(Pen pen, int number) {
        return number == placedCount && currentPart != null
                ? pen.colour(ThemeColour.NEWEST)
                : colours.colour(pen, number);
    }

    /** Visits each piece once, at its elbow. The elbow of a visible piece may be one cell outside the view. */
    private void forEachVisiblePiece(Pen pen, ObjIntConsumer<Piece> painter) {
        CellRange visible = pen.visible();
        for (int row = Math.max(0, visible.top() - 1); row < Math.min(rows(), visible.bottom() + 1); row++) {
            for (int column = Math.max(0, visible.left() - 1);
                    column < Math.min(columns(), visible.right() + 1);
                    column++) {
                int number = tiling.numberAt(row, column);
                if (number != 0
                        && number <= placedCount
                        && tiling.piece(number).elbow().equals(new Cell(row, column))) {
                    painter.accept(tiling.piece(number), number);
                }
            }
        }
    }
}
