package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.VectorPath;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.RecursiveCall;
import java.util.ArrayList;
import java.util.List;

/**
 * Paints the marks that explain a step. Everything outside the current call is dimmed, a cross divides its square, and
 * discs mark its hole and the holes that its piece makes. The discs are black and white, so they read on any colour.
 */
final class CallStackPainter {
    /** A square narrower than this has no room for marks inside it. */
    private static final double MIN_PIXELS_FOR_MARKS = 24;

    /** The frame is drawn at least this wide, so that it can be found on any board. */
    private static final double MIN_FRAME_PIXELS = 10;

    private static final double MIN_MARK_PIXELS = 4;
    private static final double DIMMING = 0.58;

    /** How far a mark moves aside, in cells, to leave a corner for the piece's number. */
    private static final double MARK_SHIFT = 0.12;

    private CallStackPainter() {}

    /** @param numbered the pieces whose numbers share a cell with a mark */
    static void paint(Pen pen, RecursionStep step, StepAnimation animation, List<Piece> numbered) {
        if (pen.drawsShapes()) {
            dimOutside(pen, animation);
        }
        int accent = pen.colour(ThemeColour.ACCENT);
        for (int depth = 1; depth < step.stack().size() - 1; depth++) {
            RecursiveCall outer = step.stack().get(depth);
            pen.frame(outer.left(), outer.top(), outer.side(), outer.side(), Argb.withOpacity(accent, 0.45), 1);
        }
        RecursiveCall call = step.call();
        boolean hasRoom = Math.max(2, call.side()) * pen.scale() >= MIN_PIXELS_FOR_MARKS && animation.isAt(call);
        double lineWidth = Math.max(3, Math.min(5, pen.scale() / 13));
        if (hasRoom && step.hasRun(RecursionStep.CodeLine.SPLIT)) {
            paintCross(pen, call, animation.split(), lineWidth);
        }
        double side = Math.max(animation.side(), MIN_FRAME_PIXELS / pen.scale());
        double overhang = (side - animation.side()) / 2;
        pen.frame(animation.left() - overhang, animation.top() - overhang, side, side, accent, lineWidth);
        if (hasRoom) {
            paintQuadrant(pen, step, lineWidth);
            paintHoles(pen, step, animation, numbered);
        }
    }

    /** The mark of the current call's hole. The position and the radius are in cells. */
    static void paintHoleMark(Pen pen, double x, double y, double radius) {
        paintMark(pen, x, y, radius, ThemeColour.BLACK_STONE, ThemeColour.WHITE_STONE);
    }

    /** The mark of a cell that becomes the hole of a quadrant. */
    static void paintNewHoleMark(Pen pen, double x, double y, double radius) {
        paintMark(pen, x, y, radius, ThemeColour.WHITE_STONE, ThemeColour.BLACK_STONE);
    }

    /** Paints an outlined disc with an X on it. */
    private static void paintMark(Pen pen, double x, double y, double radius, ThemeColour fill, ThemeColour line) {
        double lineWidth = Math.max(1, radius * pen.scale() / 7);
        pen.disc(x, y, radius, ShapeStyle.fill(pen.colour(fill)).outlined(pen.colour(line), lineWidth));
        double arm = 0.38 * radius;
        pen.path(
                VectorPath.lines(x - arm, y - arm, x + arm, y + arm, x - arm, y + arm, x + arm, y - arm),
                ShapeStyle.stroke(pen.colour(line), 1.25 * lineWidth));
    }

    /** The overlay is one path, because adjoining translucent rectangles would leave seams. */
    private static void dimOutside(Pen pen, StepAnimation frame) {
        CellRange visible = pen.visible();
        double left = Math.max(visible.left(), Math.min(visible.right(), frame.left()));
        double right = Math.max(left, Math.min(visible.right(), frame.left() + frame.side()));
        double top = Math.max(visible.top(), Math.min(visible.bottom(), frame.top()));
        double bottom = Math.max(top, Math.min(visible.bottom(), frame.top() + frame.side()));
        // The inner outline runs the other way round, which makes it a hole under either fill rule.
        VectorPath overlay = path -> {
            path.move(visible.left(), visible.top());
            path.line(visible.right(), visible.top());
            path.line(visible.right(), visible.bottom());
            path.line(visible.left(), visible.bottom());
            path.close();
            path.move(left, top);
            path.line(left, bottom);
            path.line(right, bottom);
            path.line(right, top);
            path.close();
        };
        pen.path(overlay, ShapeStyle.fill(Argb.withOpacity(pen.colour(ThemeColour.BACKDROP), DIMMING)));
    }

    /** A dimmed colour for a raster, where mixing each colour is much cheaper than an overlay over all pixels. */
    static int dimmed(Pen pen, int colour) {
        return Argb.mix(colour, pen.colour(ThemeColour.BACKDROP), DIMMING);
    }

    private static void paintCross(Pen pen, RecursiveCall call, double grown, double lineWidth) {
        double half = call.side() / 2.0;
        double x = call.left() + half;
        double y = call.top() + half;
        double arm = half * grown;
        if (grown > 0) {
            pen.gridLine(x, y - arm, x, y + arm, pen.colour(ThemeColour.ACCENT), lineWidth);
            pen.gridLine(x - arm, y, x + arm, y, pen.colour(ThemeColour.ACCENT), lineWidth);
        }
    }

    /** Frames the quadrant that the loop has reached. */
    private static void paintQuadrant(Pen pen, RecursionStep step, double lineWidth) {
        Quadrant quadrant = step.quadrant();
        if (quadrant != null) {
            RecursiveCall call = step.call();
            int half = call.side() / 2;
            pen.frame(
                    call.left() + quadrant.columnOffset() * half,
                    call.top() + quadrant.rowOffset() * half,
                    half,
                    half,
                    pen.colour(ThemeColour.MARK),
                    lineWidth + 1);
        }
    }

    private static void paintHoles(Pen pen, RecursionStep step, StepAnimation animation, List<Piece> numbered) {
        RecursiveCall call = step.call();
        List<Cell> cells = new ArrayList<>(List.of(call.hole()));
        if (step.hasRun(RecursionStep.CodeLine.PLACE) && animation.holes() > 0) {
            cells.addAll(call.piece().cells());
        }
        double radius = Math.max(numbered.isEmpty() ? 0.34 : 0.29, MIN_MARK_PIXELS / pen.scale());
        for (Cell cell : cells) {
            double x = cell.column() + 0.5;
            double y = cell.row() + 0.5;
            for (Piece piece : numbered) {
                if (piece.elbow().equals(cell)) {
                    x += (piece.left() + 1 - x) * 2 * MARK_SHIFT;
                    y += (piece.top() + 1 - y) * 2 * MARK_SHIFT;
                }
            }
            if (cell.equals(call.hole())) {
                paintHoleMark(pen, x, y, radius);
            } else {
                paintNewHoleMark(pen, x, y, radius * animation.holes());
            }
        }
    }
}
