package boardbench.match3.view;

import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ThemeColour;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import java.util.Arrays;

/**
 * A board of numbered tiles.
 *
 * @param marking how strongly the runs stand out, from 0 to 1
 * @param vanishing how far their tiles have shrunk away, from 0 to 1
 */
record Match3Picture(Elimination elimination, double marking, double vanishing) implements Picture {
    private static final double FADE = 0.38;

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
        return TilePainter.ROUNDNESS;
    }

    @Override
    public void paint(Pen pen) {
        Match3Board tiles = elimination.before();
        if (!pen.drawsShapes()) {
            int kinds = ThemeColour.SERIES.size();
            int[] colours = new int[2 * kinds];
            Arrays.setAll(
                    colours,
                    i -> i >= kinds && vanishing > 0.5
                            ? pen.colour(ThemeColour.PAPER)
                            : colour(pen, 1 + i % kinds, i >= kinds));
            TilePainter.pixels(
                    pen,
                    tiles,
                    (row, column) -> colours[
                            (tiles.at(row, column) - 1) % kinds + (elimination.clears(row, column) ? kinds : 0)]);
            return;
        }
        TilePainter.tray(pen, tiles);
        pen.visible().forEach((row, column) -> {
            int content = tiles.at(row, column);
            boolean inRun = elimination.clears(row, column);
            if (content <= Match3Board.EMPTY || (inRun && vanishing > 0)) {
                TilePainter.hollow(pen, row, column, content == Match3Board.GAP);
            }
            if (content > Match3Board.EMPTY && (!inRun || vanishing < 1)) {
                TilePainter.tile(
                        pen,
                        row,
                        column,
                        content,
                        colour(pen, content, inRun),
                        inRun ? 1 - vanishing : 1,
                        inRun ? marking : 0);
            }
        });
    }

    /** Tiles outside the runs fade, the more so where there is no room for a ring around the others. */
    private int colour(Pen pen, int content, boolean inRun) {
        int colour = pen.colour(Match3Puzzle.ink(content));
        double fade = !pen.drawsShapes() ? 0.75 : pen.isPrint() ? 0 : FADE;
        return inRun ? colour : Argb.mix(colour, pen.colour(ThemeColour.PAPER), fade * marking);
    }
}
