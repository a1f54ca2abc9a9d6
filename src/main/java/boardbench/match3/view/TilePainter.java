package boardbench.match3.view;

import boardbench.core.CellRange;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Paints tiles, empty cells and the board's background. */
public final class TilePainter {
    private static final double INSET = 0.07;
    private static final double RADIUS = 0.16;

    static final double BOARD_CORNER_RADIUS = RADIUS + INSET / 2;

    /** The first six differ clearly with each of the three kinds of colour blindness. */
    public static final List<ThemeColour> COLOURS = List.of(
            ThemeColour.TILE_RED,
            ThemeColour.TILE_BLUE,
            ThemeColour.TILE_YELLOW,
            ThemeColour.TILE_GREEN,
            ThemeColour.TILE_PURPLE,
            ThemeColour.TILE_SKY,
            ThemeColour.TILE_ORANGE,
            ThemeColour.TILE_PINK,
            ThemeColour.TILE_BROWN);

    private TilePainter() {}

    /** The theme colour for a tile's number. After nine numbers the colours repeat, and the labels tell the tiles apart. */
    public static ThemeColour themeColour(int number) {
        return COLOURS.get((number - 1) % COLOURS.size());
    }

    /** A picture of the board with its runs highlighted. */
    public static Picture pictureWithRunsMarked(Match3Board board) {
        return new Match3Picture(new Elimination(board), 1, 0);
    }

    /** The colour of the board under the tiles. */
    public static int boardColour(Pen pen) {
        return pen.isPrint()
                ? pen.colour(ThemeColour.PAPER)
                : Argb.mix(pen.colour(ThemeColour.FAINT_LINE), pen.colour(ThemeColour.LINE), 0.6);
    }

    /** Paints the board under every cell except the gaps, with an outline around that shape. */
    static void paintBackground(Pen pen, Match3Board board) {
        List<CellRange> strips = strips(board, pen.visible());
        double margin = Math.min(4 / pen.scale(), INSET);
        paintStrips(pen, strips, margin + 1 / pen.scale(), pen.colour(ThemeColour.LINE));
        paintStrips(pen, strips, margin, boardColour(pen));
    }

    private static void paintStrips(Pen pen, List<CellRange> strips, double margin, int colour) {
        for (CellRange strip : strips) {
            pen.rectangle(
                    strip.left() - margin,
                    strip.top() - margin,
                    strip.right() - strip.left() + 2 * margin,
                    strip.bottom() - strip.top() + 2 * margin,
                    RADIUS + margin,
                    ShapeStyle.fill(colour));
        }
    }

    /**
     * The stretches without a gap in the visible rows and columns. Rounded rectangles on both kinds cover each other's
     * corners, except at the outer corners of the shape.
     */
    private static List<CellRange> strips(Match3Board board, CellRange visible) {
        int top = Math.max(0, visible.top() - 1);
        int left = Math.max(0, visible.left() - 1);
        int bottom = Math.min(board.rows(), visible.bottom() + 1);
        int right = Math.min(board.columns(), visible.right() + 1);
        List<CellRange> strips = new ArrayList<>();
        new CellRange(top, left, bottom, right).forEach((row, column) -> {
            if (board.at(row, column) == Match3Board.GAP) {
                return;
            }
            if (column == left || board.at(row, column - 1) == Match3Board.GAP) {
                int end = IntStream.range(column, right)
                        .filter(c -> board.at(row, c) == Match3Board.GAP)
                        .findFirst()
                        .orElse(right);
                strips.add(new CellRange(row, column, row + 1, end));
            }
            if (row == top || board.at(row - 1, column) == Match3Board.GAP) {
                int end = IntStream.range(row, bottom)
                        .filter(r -> board.at(r, column) == Match3Board.GAP)
                        .findFirst()
                        .orElse(bottom);
                strips.add(new CellRange(row, column, end, column + 1));
            }
        });
        return strips;
    }

    static void paintEmptyCell(Pen pen, int row, int column) {
        pen.cell(row, column, INSET + 0.01, RADIUS, ShapeStyle.dashes(pen.colour(ThemeColour.MUTED), 1));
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
        int background = boardColour(pen);
        int gap = pen.colour(ThemeColour.BACKDROP);
        pen.raster(
                background,
                raster -> raster.sample(pen.visible(), (row, column) -> {
                    int content = board.at(row, column);
                    if (content > Match3Board.EMPTY) {
                        return colour.applyAsInt(row, column);
                    }
                    return content == Match3Board.GAP ? gap : background;
                }));
        pen.frame(0, 0, board.columns(), board.rows(), pen.colour(ThemeColour.LINE), 1);
    }
}
