package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.StoredTiling;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The first {@code placed} pieces of a mosaic.
 *
 * @param part the strip or core that is being filled, if one is
 * @param pocket free cells that can no longer be covered
 */
record StoredTilingPicture(
        StoredTiling mosaic,
        Shading shading,
        int placed,
        double phase,
        @Nullable CellRange part,
        List<Cell> pocket,
        TilingViewOptions looks)
        implements TrominoPicture {
    /** From this many dots to a cell, pieces are parted by a line. */
    private static final double ROOM_FOR_GAPS = 3;

    interface Shading {
        int colour(Pen pen, int number);
    }

    @Override
    public TrominoBoard board() {
        return mosaic.board();
    }

    @Override
    public Optional<CellRange> focus() {
        return Optional.ofNullable(part);
    }

    @Override
    public void paint(Pen pen) {
        int paper = pen.colour(ThemeColour.PAPER);
        if (pen.drawsShapes()) {
            paintPaper(pen);
            pen.grid(pen.colour(ThemeColour.FAINT_LINE));
            eachVisible(
                    pen,
                    (piece, number) -> PiecePainter.piece(
                            pen, piece, colour(pen, number), looks.label(number), number == placed ? phase : 1));
        } else {
            pen.raster(paper, raster -> {
                if (raster.scale() >= ROOM_FOR_GAPS) {
                    eachVisible(pen, (piece, number) -> PiecePainter.pixels(raster, piece, colour(pen, number)));
                } else {
                    raster.sample(pen.visible(), (row, column) -> {
                        int number = mosaic.numberAt(row, column);
                        return number == 0 || number > placed ? paper : colour(pen, number);
                    });
                }
            });
        }
        for (Cell cell : pocket) {
            pen.cell(
                    cell.row(),
                    cell.column(),
                    0.06,
                    0.17,
                    ShapeStyle.fill(pen.colour(ThemeColour.DANGER_TINT)).outlined(pen.colour(ThemeColour.DANGER), 1.5));
            pen.label("!", cell.column() + 0.5, cell.row() + 0.5, 0.5, 0.8, pen.colour(ThemeColour.DANGER));
        }
        paintEdgeAndHole(pen);
        if (part != null) {
            pen.frame(part.left(), part.top(), part.columns(), part.rows(), pen.colour(ThemeColour.ACCENT), 3);
        }
    }

    private int colour(Pen pen, int number) {
        return number == placed && part != null ? pen.colour(ThemeColour.NEWEST) : shading.colour(pen, number);
    }

    /** A piece is met at its elbow, which may lie one cell outside the view. */
    private void eachVisible(Pen pen, ObjIntConsumer<Piece> painter) {
        CellRange visible = pen.visible();
        for (int row = Math.max(0, visible.top() - 1); row < Math.min(rows(), visible.bottom() + 1); row++) {
            for (int column = Math.max(0, visible.left() - 1);
                    column < Math.min(columns(), visible.right() + 1);
                    column++) {
                int number = mosaic.numberAt(row, column);
                if (number != 0
                        && number <= placed
                        && mosaic.piece(number).elbow().equals(new Cell(row, column))) {
                    painter.accept(mosaic.piece(number), number);
                }
            }
        }
    }
}
