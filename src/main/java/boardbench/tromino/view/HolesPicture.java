package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.puzzle.Verdict;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.NoTilingReason;
import boardbench.tromino.solve.TilingCountsByHole;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A board without pieces. It marks the hole positions that allow a tiling, or shows the number of tilings for each. */
public record HolesPicture(TrominoBoard board, @Nullable TilingCountsByHole counts, TilingViewOptions options)
        implements TrominoPicture {
    /** The trace for a board that has no tiling, or whose search did not finish. */
    public static TrominoTrace untiled(TrominoBoard board, Verdict verdict, TilingViewOptions options) {
        NoTilingReason reason = NoTilingReason.of(board);
        Message caption = reason == null
                ? verdict.detail()
                : Message.of(
                        reason.dependsOnHole() ? "tromino.step.none.holes" : "tromino.step.none", verdict.detail());
        return new HolesTrace(new HolesPicture(board, null, options), caption);
    }

    /** The trace for a board that is too large to tile by hand. */
    public static TrominoTrace tooLargeForHand(TrominoBoard board, TilingViewOptions options) {
        return new HolesTrace(
                new HolesPicture(board, null, options), Message.of("tromino.hand.limit", TrominoBoard.MAX_MANUAL_SIDE));
    }

    public static TrominoTrace counts(TrominoBoard board, TilingCountsByHole counts, TilingViewOptions options) {
        Cell hole = board.hole();
        Message caption;
        if (counts.max() == 0) {
            caption = Message.of("tromino.step.counts.none");
        } else if (hole == null) {
            caption = Message.of("tromino.step.counts");
        } else {
            caption = Message.of("tromino.step.counts.hole", counts.at(hole.row(), hole.column()));
        }
        return new HolesTrace(new HolesPicture(board, counts, options), caption);
    }

    @Override
    public void paint(Pen pen) {
        paintBackground(pen);
        NoTilingReason reason = NoTilingReason.of(board);
        CellRange visible = pen.visible();
        if (counts != null || (reason != null && reason.dependsOnHole())) {
            for (int row = visible.top(); row < visible.bottom(); row++) {
                for (int column = visible.left(); column < visible.right(); column++) {
                    paintCell(pen, row, column);
                }
            }
        }
        if (pen.drawsShapes()) {
            paintGrid(pen);
        }
        Cell hole = board.hole();
        if (counts == null || hole == null) {
            paintBorderAndHole(pen);
        } else {
            paintBorder(pen);
            pen.frame(hole.column(), hole.row(), 1, 1, pen.colour(ThemeColour.TEXT), 3);
        }
    }

    private void paintCell(Pen pen, int row, int column) {
        if (NoTilingReason.of(rows(), columns(), new Cell(row, column)) != null) {
            return;
        }
        if (counts == null) {
            pen.disc(column + 0.5, row + 0.5, 0.16, ShapeStyle.fill(pen.colour(ThemeColour.GREEN)));
            return;
        }
        long count = counts.at(row, column);
        int colour = Argb.mix(
                pen.colour(ThemeColour.ACCENT_TINT), pen.colour(ThemeColour.ACCENT), (double) count / counts.max());
        pen.cell(row, column, 0, 0, ShapeStyle.fill(colour));
        String label = count < 1_000_000
                ? Long.toString(count)
                : String.format(Locale.ROOT, "%.1e", (double) count).replaceFirst("\\+0?", "");
        pen.label(label, column + 0.5, row + 0.5, 0.3, 0.94, Argb.contrastingText(colour));
    }
}
