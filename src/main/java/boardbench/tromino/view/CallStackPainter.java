package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.RecursiveCall;

/**
 * Paints the marks that explain a step: the squares on the call stack, the cross that divides the innermost square, and
 * the holes of its quadrants.
 */
final class CallStackPainter {
    /** A square narrower than this has no room for marks inside it. */
    private static final double MIN_PIXELS_FOR_MARKS = 24;

    private CallStackPainter() {}

    static CellRange square(RecursiveCall call) {
        return new CellRange(call.top(), call.left(), call.top() + call.side(), call.left() + call.side());
    }

    static void paint(Pen pen, RecursionStep step, double phase) {
        if (step.stack().isEmpty()) {
            return;
        }
        int accent = pen.colour(ThemeColour.ACCENT);
        for (RecursiveCall outer : step.stack()
                .subList(Math.min(1, step.stack().size() - 1), step.stack().size() - 1)) {
            pen.rectangle(outer.left(), outer.top(), outer.side(), outer.side(), 0, ShapeStyle.dashes(accent, 1.5));
        }
        RecursiveCall call = step.call();
        if (call.level() > 0 && call.side() * pen.scale() >= MIN_PIXELS_FOR_MARKS) {
            paintInside(pen, step, phase);
        }
        pen.frame(call.left(), call.top(), call.side(), call.side(), accent, 3);
    }

    private static void paintInside(Pen pen, RecursionStep step, double phase) {
        RecursiveCall call = step.call();
        int accent = pen.colour(ThemeColour.ACCENT);
        int half = call.side() / 2;
        if (step.line() != RecursionStep.CodeLine.ENTER && step.line() != RecursionStep.CodeLine.TEST) {
            pen.gridLine(call.left() + half, call.top(), call.left() + half, call.top() + call.side(), accent, 1);
            pen.gridLine(call.left(), call.top() + half, call.left() + call.side(), call.top() + half, accent, 1);
        }
        Quadrant next = step.quadrant();
        if (next != null) {
            pen.frame(
                    call.left() + next.columnOffset() * half,
                    call.top() + next.rowOffset() * half,
                    half,
                    half,
                    pen.colour(ThemeColour.MARK),
                    4);
        }
        if (step.placedCount() >= call.number() || step.line() == RecursionStep.CodeLine.PLACE) {
            double opacity = step.line() == RecursionStep.CodeLine.PLACE ? phase : 1;
            int outlineColour = Argb.withOpacity(
                    step.line() == RecursionStep.CodeLine.PLACE
                            ? Argb.contrastingText(pen.colour(ThemeColour.NEWEST))
                            : pen.colour(ThemeColour.TEXT),
                    opacity);
            call.piece().cells().forEach(cell -> outlineCell(pen, cell, 0.15, ShapeStyle.dashes(outlineColour, 1.5)));
        }
        outlineCell(
                pen,
                new Cell(call.holeRow(), call.holeColumn()),
                0.06,
                ShapeStyle.stroke(pen.colour(ThemeColour.DANGER), 3));
    }

    private static void outlineCell(Pen pen, Cell cell, double inset, ShapeStyle style) {
        pen.cell(cell.row(), cell.column(), Math.min(inset, 0.5 - 3 / pen.scale()), 0.14, style);
    }
}
