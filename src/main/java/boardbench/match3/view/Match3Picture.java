package boardbench.match3.view;

import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ThemeColour;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import java.util.Arrays;

/**
 * A board of numbered tiles.
 *
 * @param highlightProgress how strongly the runs are highlighted, from 0 to 1
 * @param shrinkProgress how far the tiles of the runs have shrunk, from 0 to 1
 */
record Match3Picture(Elimination elimination, double highlightProgress, double shrinkProgress) implements Picture {
    private static final double FADE = 0.38;
    private static final double PIXEL_FADE = 0.75;

    @Override
    public int rows() {
        return elimination.before().rows();
    }

    @Override
    public int columns() {
        return elimination.before().columns();
    }

    @Override
    public double cornerRadius() {
        return TilePainter.BOARD_CORNER_RADIUS;
    }

    @Override
    public void paint(Pen pen) {
        Match3Board board = elimination.before();
        if (!pen.drawsShapes()) {
            int paletteSize = TilePainter.COLOURS.size();
            // The first half holds the colours of tiles outside the runs, and the second half those inside.
            int[] colours = new int[2 * paletteSize];
            Arrays.setAll(
                    colours,
                    i -> i >= paletteSize && shrinkProgress > 0.5
                            ? TilePainter.boardColour(pen)
                            : colour(pen, 1 + i % paletteSize, i >= paletteSize));
            TilePainter.paintPixels(
                    pen,
                    board,
                    (row, column) -> colours[
                            (board.at(row, column) - 1) % paletteSize
                                    + (elimination.clears(row, column) ? paletteSize : 0)]);
            return;
        }
        TilePainter.paintBackground(pen, board);
        pen.visible().forEach((row, column) -> {
            int content = board.at(row, column);
            boolean inRun = elimination.clears(row, column);
            if (content == Match3Board.EMPTY || (inRun && shrinkProgress > 0)) {
                TilePainter.paintEmptyCell(pen, row, column);
            }
            if (content > Match3Board.EMPTY && (!inRun || shrinkProgress < 1)) {
                TilePainter.paintTile(
                        pen,
                        row,
                        column,
                        content,
                        colour(pen, content, inRun),
                        inRun ? 1 - shrinkProgress : 1,
                        inRun ? highlightProgress : 0);
            }
        });
    }

    /** Fades the tiles outside the runs. They fade more when cells are too small to draw a ring around the runs. */
    private int colour(Pen pen, int content, boolean inRun) {
        int colour = pen.colour(TilePainter.themeColour(content));
        double fade = pen.isPrint() ? 0 : FADE;
        if (!pen.drawsShapes()) {
            fade = PIXEL_FADE;
        }
        return inRun ? colour : Argb.mix(colour, pen.colour(ThemeColour.PAPER), fade * highlightProgress);
    }
}
