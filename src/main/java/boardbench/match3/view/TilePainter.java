package boardbench.match3.view;

import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import java.util.function.IntBinaryOperator;

/** Paints tiles, empty cells and the board's background. */
public final class TilePainter {
    private static final double INSET = 0.07;
    private static final double RADIUS = 0.16;

    static final double BOARD_CORNER_RADIUS = RADIUS + INSET / 2;

    private TilePainter() {}

    /** The theme colour for a tile's number. After nine numbers the colours repeat, and the labels tell the tiles apart. */
    public static ThemeColour themeColour(int number) {
        return ThemeColour.SERIES.get((number - 1) % ThemeColour.SERIES.size());
    }

    /** A picture of the board with its runs highlighted. */
    public static Picture pictureWithRunsMarked(Match3Board board) {
        return new Match3Picture(new Elimination(board), 1, 0);
    }

    static void paintBackground(Pen pen, Match3Board board) {
        double margin = Math.min(4 / pen.scale(), INSET);
        pen.rectangle(
                -margin,
                -margin,
                board.columns() + 2 * margin,
                board.rows() + 2 * margin,
                RADIUS,
                ShapeStyle.fill(pen.colour(ThemeColour.PAPER)).outlined(pen.colour(ThemeColour.FAINT_LINE), 1));
    }

    static void paintEmptyCell(Pen pen, int row, int column, boolean gap) {
        if (gap) {
            pen.cell(row, column, INSET, RADIUS, ShapeStyle.fill(pen.colour(ThemeColour.FAINT_LINE)));
            pen.label("#", column + 0.5, row + 0.5, 0.36, 0.7, pen.colour(ThemeColour.MUTED));
        } else {
            pen.cell(row, column, INSET + 0.01, RADIUS, ShapeStyle.dashes(pen.colour(ThemeColour.LINE), 1));
        }
    }

    /** Paints a full-size tile. The row and the column may be fractional during an animation. */
    public static void paintTile(Pen pen, double row, double column, int number) {
        paintTile(pen, row, column, number, pen.colour(themeColour(number)), 1, 0);
    }

    /** Paints a tile scaled by {@code size}, with the ring that marks a run. Both factors are from 0 to 1. */
    static void paintTile(Pen pen, double row, double column, int number, int colour, double size, double ringOpacity) {
        double inset = 0.5 - (0.5 - INSET) * size;
        if (ringOpacity > 0) {
            double ring = 0.05 * size;
            pen.cell(
                    row,
                    column,
                    inset - ring,
                    RADIUS * size + ring,
                    ShapeStyle.fill(Argb.withOpacity(pen.colour(ThemeColour.MARK), ringOpacity)));
            pen.cell(row, column, inset, RADIUS * size, ShapeStyle.fill(pen.colour(ThemeColour.PAPER)));
        }
        pen.cell(
                row,
                column,
                inset + 0.025 * ringOpacity,
                (RADIUS - 0.025 * ringOpacity) * size,
                pen.visibleFill(colour));
        // The number takes up more of a small tile, so that it stays readable.
        double height = Math.min(0.6, Math.max(0.36, 13 / pen.scale()));
        pen.label(
                Integer.toString(number),
                column + 0.5,
                row + 0.5,
                size * height,
                size * 0.72,
                Argb.contrastingText(colour));
    }

    /** Paints a board whose cells are too small for shapes, given the colour of each tile. */
    static void paintPixels(Pen pen, Match3Board board, IntBinaryOperator colour) {
        int background = pen.colour(ThemeColour.PAPER);
        int gap = pen.colour(ThemeColour.LINE);
        pen.raster(
                background,
                raster -> raster.sample(pen.visible(), (row, column) -> {
                    int content = board.at(row, column);
                    if (content > Match3Board.EMPTY) {
                        return colour.applyAsInt(row, column);
                    }
                    return content == Match3Board.GAP ? gap : background;
                }));
        pen.frame(0, 0, board.columns(), board.rows(), gap, 1);
    }
}
