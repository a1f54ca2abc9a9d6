package boardbench.match3;

import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Region;
import boardbench.draw.Style;
import java.util.Arrays;

/**
 * A board of numbered tiles.
 *
 * @param marking how strongly the runs stand out, from 0 to 1
 * @param vanishing how far their tiles have shrunk away, from 0 to 1
 */
record TilesPicture(Elimination elimination, double marking, double vanishing) implements Picture {
    private static final double INSET = 0.07;
    private static final double RADIUS = 0.16;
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
        return RADIUS + INSET / 2;
    }

    @Override
    public void paint(Pen pen) {
        Region visible = pen.visible();
        if (!pen.drawsShapes()) {
            paintDots(pen, visible);
            return;
        }
        double rim = Math.min(4 / pen.scale(), INSET);
        Style tray = Style.fill(pen.colour(Ink.PAPER)).outlined(pen.colour(Ink.FAINT_LINE), 1);
        pen.rectangle(-rim, -rim, columns() + 2 * rim, rows() + 2 * rim, RADIUS, tray);
        for (int row = visible.top(); row < visible.bottom(); row++) {
            for (int column = visible.left(); column < visible.right(); column++) {
                paintCell(pen, row, column);
            }
        }
    }

    private void paintCell(Pen pen, int row, int column) {
        int content = elimination.before().at(row, column);
        boolean inRun = elimination.clears(row, column);
        if (content == Tiles.GAP) {
            pen.cell(row, column, INSET, RADIUS, Style.fill(pen.colour(Ink.FAINT_LINE)));
            pen.label("#", column + 0.5, row + 0.5, 0.36, 0.7, pen.colour(Ink.MUTED));
            return;
        }
        if (content == Tiles.EMPTY || (inRun && vanishing > 0)) {
            pen.cell(row, column, INSET + 0.01, RADIUS, Style.dashes(pen.colour(Ink.LINE), 1));
        }
        double size = inRun ? 1 - vanishing : 1;
        if (content == Tiles.EMPTY || size == 0) {
            return;
        }
        double inset = 0.5 - (0.5 - INSET) * size;
        if (inRun && marking > 0) {
            double ring = 0.05 * size;
            Style mark = Style.fill(Argb.faded(pen.colour(Ink.MARK), marking));
            pen.cell(row, column, inset - ring, RADIUS * size + ring, mark);
            pen.cell(row, column, inset, RADIUS * size, Style.fill(pen.colour(Ink.PAPER)));
            inset += 0.025 * marking;
        }
        int colour = colour(pen, content, inRun);
        pen.cell(row, column, inset, (RADIUS - (inRun ? 0.025 * marking : 0)) * size, pen.solid(colour));
        String number = Integer.toString(content);
        pen.label(number, column + 0.5, row + 0.5, size * numberSize(pen), size * 0.72, Argb.readableOn(colour));
    }

    private void paintDots(Pen pen, Region visible) {
        int kinds = Ink.SERIES.size();
        int[] colours = new int[2 * kinds];
        Arrays.setAll(colours, i -> colour(pen, 1 + i % kinds, i >= kinds));
        int paper = pen.colour(Ink.PAPER);
        int gap = pen.colour(Ink.LINE);
        pen.raster(
                paper,
                raster -> raster.sample(visible, (row, column) -> {
                    int content = elimination.before().at(row, column);
                    boolean inRun = elimination.clears(row, column);
                    if (content <= Tiles.EMPTY || (inRun && vanishing > 0.5)) {
                        return content == Tiles.GAP ? gap : paper;
                    }
                    return colours[(content - 1) % kinds + (inRun ? kinds : 0)];
                }));
        pen.frame(0, 0, columns(), rows(), pen.colour(Ink.LINE), 1);
    }

    /** Tiles outside the runs fade, the more so where there is no room for a ring around the others. */
    private int colour(Pen pen, int content, boolean inRun) {
        int colour = pen.colour(Match3.ink(content));
        double fade = !pen.drawsShapes() ? 0.75 : pen.isPrint() ? 0 : FADE;
        return inRun ? colour : Argb.mix(colour, pen.colour(Ink.PAPER), fade * marking);
    }

    /** Small tiles give more of their face to the number, so that it stays readable. */
    private static double numberSize(Pen pen) {
        return Math.min(0.6, Math.max(0.36, 13 / pen.scale()));
    }
}
