package boardbench.match3;

import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import java.util.Arrays;

/**
 * A board of numbered tiles.
 *
 * @param marking how strongly the runs stand out, from 0 to 1
 * @param vanishing how far their tiles have shrunk away, from 0 to 1
 */
record TilesPicture(Elimination elimination, double marking, double vanishing) implements Picture {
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
    public double roundness() {
        return TileArt.ROUNDNESS;
    }

    @Override
    public void paint(Pen pen) {
        Tiles tiles = elimination.before();
        if (!pen.drawsShapes()) {
            int kinds = Ink.SERIES.size();
            int[] colours = new int[2 * kinds];
            Arrays.setAll(
                    colours,
                    i -> i >= kinds && vanishing > 0.5
                            ? pen.colour(Ink.PAPER)
                            : colour(pen, 1 + i % kinds, i >= kinds));
            TileArt.dots(
                    pen,
                    tiles,
                    (row, column) -> colours[
                            (tiles.at(row, column) - 1) % kinds + (elimination.clears(row, column) ? kinds : 0)]);
            return;
        }
        TileArt.tray(pen, tiles);
        pen.visible().forEach((row, column) -> {
            int content = tiles.at(row, column);
            boolean inRun = elimination.clears(row, column);
            if (content <= Tiles.EMPTY || (inRun && vanishing > 0)) {
                TileArt.hollow(pen, row, column, content == Tiles.GAP);
            }
            if (content > Tiles.EMPTY && (!inRun || vanishing < 1)) {
                TileArt.tile(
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
        int colour = pen.colour(Match3.ink(content));
        double fade = !pen.drawsShapes() ? 0.75 : pen.isPrint() ? 0 : FADE;
        return inRun ? colour : Argb.mix(colour, pen.colour(Ink.PAPER), fade * marking);
    }
}
