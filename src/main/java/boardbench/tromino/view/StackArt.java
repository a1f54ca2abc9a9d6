package boardbench.tromino.view;

import boardbench.board.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Region;
import boardbench.draw.Style;
import boardbench.tromino.Call;
import boardbench.tromino.Quadrant;

/** The marks that explain a stop: the squares under way, the cross that divides the innermost, and its quadrants' holes. */
final class StackArt {
    /** A square of fewer pixels has no room for marks inside. */
    private static final double ROOM_FOR_MARKS = 24;

    private StackArt() {}

    static Region square(Call call) {
        return new Region(call.top(), call.left(), call.top() + call.side(), call.left() + call.side());
    }

    static void paint(Pen pen, Stop stop, double phase) {
        if (stop.stack().isEmpty()) {
            return;
        }
        int accent = pen.colour(Ink.ACCENT);
        for (Call outer : stop.stack()
                .subList(Math.min(1, stop.stack().size() - 1), stop.stack().size() - 1)) {
            pen.rectangle(outer.left(), outer.top(), outer.side(), outer.side(), 0, Style.dashes(accent, 1.5));
        }
        Call call = stop.call();
        if (call.level() > 0 && call.side() * pen.scale() >= ROOM_FOR_MARKS) {
            paintInside(pen, stop, phase);
        }
        pen.frame(call.left(), call.top(), call.side(), call.side(), accent, 3);
    }

    private static void paintInside(Pen pen, Stop stop, double phase) {
        Call call = stop.call();
        int accent = pen.colour(Ink.ACCENT);
        int half = call.side() / 2;
        if (stop.line() != Stop.Code.ENTER && stop.line() != Stop.Code.TEST) {
            pen.rule(call.left() + half, call.top(), call.left() + half, call.top() + call.side(), accent, 1);
            pen.rule(call.left(), call.top() + half, call.left() + call.side(), call.top() + half, accent, 1);
        }
        Quadrant next = stop.quadrant();
        if (next != null) {
            pen.frame(
                    call.left() + next.right() * half,
                    call.top() + next.down() * half,
                    half,
                    half,
                    pen.colour(Ink.MARK),
                    4);
        }
        if (stop.placed() >= call.number() || stop.line() == Stop.Code.PLACE) {
            double opacity = stop.line() == Stop.Code.PLACE ? phase : 1;
            int ink = Argb.faded(
                    stop.line() == Stop.Code.PLACE ? Argb.readableOn(pen.colour(Ink.FRESH)) : pen.colour(Ink.TEXT),
                    opacity);
            call.piece().cells().forEach(cell -> ring(pen, cell, 0.15, Style.dashes(ink, 1.5)));
        }
        ring(pen, new Cell(call.holeRow(), call.holeColumn()), 0.06, Style.stroke(pen.colour(Ink.DANGER), 3));
    }

    private static void ring(Pen pen, Cell cell, double inset, Style style) {
        pen.cell(cell.row(), cell.column(), Math.min(inset, 0.5 - 3 / pen.scale()), 0.14, style);
    }
}
