package boardbench.tromino.view;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Region;
import boardbench.draw.Style;
import boardbench.puzzle.Still;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import boardbench.tromino.Floor;
import boardbench.tromino.solve.HoleCounts;
import boardbench.tromino.solve.Obstacle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A board without pieces that tells about its holes: which of them can be tiled around, or in how many ways each. */
public record HolesPicture(Floor floor, @Nullable HoleCounts counts, Looks looks) implements FloorPicture {
    /** A board that has no tiling, or none yet. */
    public static Trace untiled(Floor floor, Verdict verdict, Looks looks) {
        Obstacle obstacle = Obstacle.of(floor);
        Message sentence = obstacle == null
                ? verdict.detail()
                : Message.of(
                        obstacle.dependsOnHole() ? "tromino.step.none.holes" : "tromino.step.none", verdict.detail());
        return new Still(new HolesPicture(floor, null, looks), sentence);
    }

    public static Trace counts(Floor floor, HoleCounts counts, Looks looks) {
        Cell hole = floor.hole();
        Message sentence = counts.most() == 0
                ? Message.of("tromino.step.counts.none")
                : hole == null
                        ? Message.of("tromino.step.counts")
                        : Message.of("tromino.step.counts.hole", counts.at(hole.row(), hole.column()));
        return new Still(new HolesPicture(floor, counts, looks), sentence);
    }

    @Override
    public void paint(Pen pen) {
        paintPaper(pen);
        Obstacle obstacle = Obstacle.of(floor);
        Region visible = pen.visible();
        if (counts != null || (obstacle != null && obstacle.dependsOnHole())) {
            for (int row = visible.top(); row < visible.bottom(); row++) {
                for (int column = visible.left(); column < visible.right(); column++) {
                    paintCell(pen, row, column);
                }
            }
        }
        if (pen.drawsShapes()) {
            pen.grid(pen.colour(Ink.FAINT_LINE));
        }
        Cell hole = floor.hole();
        if (counts == null || hole == null) {
            paintEdgeAndHole(pen);
        } else {
            pen.frame(0, 0, columns(), rows(), pen.colour(Ink.LINE), 1);
            pen.frame(hole.column(), hole.row(), 1, 1, pen.colour(Ink.TEXT), 3);
        }
    }

    private void paintCell(Pen pen, int row, int column) {
        if (Obstacle.of(rows(), columns(), new Cell(row, column)) != null) {
            return;
        }
        if (counts == null) {
            pen.disc(column + 0.5, row + 0.5, 0.16, Style.fill(pen.colour(Ink.GREEN)));
            return;
        }
        long count = counts.at(row, column);
        int colour = Argb.mix(pen.colour(Ink.ACCENT_WASH), pen.colour(Ink.ACCENT), (double) count / counts.most());
        pen.cell(row, column, 0, 0, Style.fill(colour));
        String label = count < 1_000_000
                ? Long.toString(count)
                : String.format(Locale.ROOT, "%.1e", (double) count).replaceFirst("\\+0?", "");
        pen.label(label, column + 0.5, row + 0.5, 0.3, 0.94, Argb.readableOn(colour));
    }
}
