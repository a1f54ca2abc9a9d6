package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.RecursiveCall;

/** The marks that explain a stop: the squares under way, the cross that divides the innermost, and its quadrants' holes. */
final class CallStackPainter {
    /** A square of fewer pixels has no room for marks inside. */
    private static final double ROOM_FOR_MARKS = 24;

    private CallStackPainter() {}

    static CellRange square(RecursiveCall call) {
        return new CellRange(call.top(), call.left(), call.top() + call.side(), call.left() + call.side());
    }

    static void paint(Pen pen, RecursionStep stop, double phase) {
        if (stop.stack().isEmpty()) {
            return;
        }
        int accent = pen.colour(ThemeColour.ACCENT);
        for (RecursiveCall outer : stop.stack()
                .subList(Math.min(1, stop.stack().size() - 1), stop.stack().size() - 1)) {
            pen.rectangle(outer.left(), outer.top(), outer.side(), outer.side(), 0, ShapeStyle.dashes(accent, 1.5));
        }
        RecursiveCall call = stop.call();
        if (call.level() > 0 && call.side() * pen.scale() >= ROOM_FOR_MARKS) {
            paintInside(pen, stop, phase);
        }
        pen.frame(call.left(), call.top(), call.side(), call.side(), accent, 3);
    }

    private static void paintInside(Pen pen, RecursionStep stop, double phase) {
        RecursiveCall call = stop.call();
        int accent = pen.colour(ThemeColour.ACCENT);
        int half = call.side() / 2;
        if (stop.line() != RecursionStep.Code.ENTER && stop.line() != RecursionStep.Code.TEST) {
            pen.gridLine(call.left() + half, call.top(), call.left() + half, call.top() + call.side(), accent, 1);
            pen.gridLine(call.left(), call.top() + half, call.left() + call.side(), call.top() + half, accent, 1);
        }
        Quadrant next = stop.quadrant();
        if (next != null) {
            pen.frame(
                    call.left() + next.right() * half,
                    call.top() + next.down() * half,
                    half,
                    half,
                    pen.colour(ThemeColour.MARK),
                    4);
        }
        if (stop.placed() >= call.number() || stop.line() == RecursionStep.Code.PLACE) {
            double opacity = stop.line() == RecursionStep.Code.PLACE ? phase : 1;
            int ink = Argb.faded(
                    stop.line() == RecursionStep.Code.PLACE
                            ? Argb.readableOn(pen.colour(ThemeColour.NEWEST))
                            : pen.colour(ThemeColour.TEXT),
                    opacity);
            call.piece().cells().forEach(cell -> ring(pen, cell, 0.15, ShapeStyle.dashes(ink, 1.5)));
        }
        ring(
                pen,
                new Cell(call.holeRow(), call.holeColumn()),
                0.06,
                ShapeStyle.stroke(pen.colour(ThemeColour.DANGER), 3));
    }

    private static void ring(Pen pen, Cell cell, double inset, ShapeStyle style) {
        pen.cell(cell.row(), cell.column(), Math.min(inset, 0.5 - 3 / pen.scale()), 0.14, style);
    }
}
