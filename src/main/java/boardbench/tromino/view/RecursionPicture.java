package boardbench.tromino.view;

import boardbench.core.CellRange;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.Raster;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.util.List;
import java.util.Optional;

/** The pieces that are placed at a stop, and the squares under way. What is off screen or not started costs nothing. */
record RecursionPicture(LazyTiling recursion, StepOrder walk, RecursionStep stop, double phase, TilingViewOptions looks)
        implements TrominoPicture {
    /** A square of fewer dots than this is painted in one colour. */
    private static final double SMALLEST_SQUARE = 4;

    @Override
    public TrominoBoard board() {
        return recursion.board();
    }

    @Override
    public Optional<CellRange> focus() {
        return stop.stack().isEmpty() ? Optional.empty() : Optional.of(CallStackPainter.square(stop.call()));
    }

    @Override
    public void paint(Pen pen) {
        CellRange visible = pen.visible();
        List<RecursiveCall> stack = stop.stack();
        if (pen.drawsShapes()) {
            paintPaper(pen);
            for (int i = 0; i < stack.size(); i++) {
                RecursiveCall call = stack.get(i);
                pen.rectangle(call.left(), call.top(), call.side(), call.side(), 0, ShapeStyle.fill(wash(pen, i)));
            }
            pen.grid(pen.colour(ThemeColour.FAINT_LINE));
            paintPieces(pen, visible, recursion.root());
        } else {
            pen.raster(pen.colour(ThemeColour.PAPER), raster -> {
                for (int i = 0; i < stack.size(); i++) {
                    RecursiveCall call = stack.get(i);
                    raster.fill(call.top(), call.left(), call.side(), call.side(), wash(pen, i));
                }
                paintDots(pen, raster, visible, recursion.root());
            });
        }
        paintEdgeAndHole(pen);
        CallStackPainter.paint(pen, stop, phase);
    }

    private boolean shows(RecursiveCall call, CellRange visible) {
        return call.level() > 0
                && walk.hasPlaced(call, stop.placed())
                && visible.intersects(call.top(), call.left(), call.side(), call.side());
    }

    private boolean isNewest(RecursiveCall call) {
        return stop.line() == RecursionStep.Code.PLACE
                && !stop.stack().isEmpty()
                && stop.call().number() == call.number();
    }

    private void paintPieces(Pen pen, CellRange visible, RecursiveCall call) {
        if (shows(call, visible)) {
            PiecePainter.piece(
                    pen, call.piece(), colour(pen, call), looks.label(call.number()), isNewest(call) ? phase : 1);
            for (Quadrant quadrant : recursion.order()) {
                paintPieces(pen, visible, recursion.child(call, quadrant));
            }
        }
    }

    /** A call's own piece comes last, so that the rarer, larger calls stay visible where pieces share a dot. */
    private void paintDots(Pen pen, Raster raster, CellRange visible, RecursiveCall call) {
        if (!shows(call, visible)) {
            return;
        }
        if (call.side() * raster.scale() < SMALLEST_SQUARE) {
            raster.fill(call.top(), call.left(), call.side(), call.side(), meanColour(pen, call));
            return;
        }
        for (int quadrant = 0; quadrant < 4 && call.level() > 1; quadrant++) {
            paintDots(pen, raster, visible, recursion.child(call, Quadrant.at(quadrant)));
        }
        PiecePainter.pixels(raster, call.piece(), colour(pen, call));
    }

    /** A square takes the colour of its smallest placed pieces, which cover most of what is covered. */
    private int meanColour(Pen pen, RecursiveCall call) {
        int lowest = 1;
        if (walk instanceof StepOrder.ByLevels) {
            lowest = call.level();
            for (int rank = RecursiveCall.firstChildRank(call.rank());
                    lowest > 1 && rank <= stop.placed();
                    rank = RecursiveCall.firstChildRank(rank)) {
                lowest--;
            }
        }
        int colour = looks.colouring() == PieceColouring.DEPTH
                ? PieceColouring.distinct(pen, lowest - 1)
                : colour(pen, call);
        return lowest == 1 ? colour : Argb.mix(pen.colour(ThemeColour.PAPER), colour, 1.0 / (1 << (lowest - 1)));
    }

    /** The smallest pieces alternate like a chessboard, and no two larger ones touch, so three colours part all. */
    private int colour(Pen pen, RecursiveCall call) {
        if (isNewest(call)) {
            return pen.colour(ThemeColour.NEWEST);
        }
        return switch (looks.colouring()) {
            case DEPTH -> PieceColouring.distinct(pen, call.level() - 1);
            case ORDER -> PieceColouring.ramp(pen, (double) call.number() / recursion.pieces());
            case ORIENTATION -> PieceColouring.distinct(pen, call.holeQuadrant().index());
            case NEIGHBOURS -> PieceColouring.distinct(pen, call.level() > 1 ? 2 : (call.top() + call.left()) / 2 % 2);
        };
    }

    /** The ground of the i-th square under way: the deeper, the stronger. */
    private int wash(Pen pen, int i) {
        int deepest = stop.stack().size() - 1;
        return Argb.mix(
                pen.colour(ThemeColour.PAPER),
                pen.colour(ThemeColour.ACCENT_TINT),
                deepest == 0 ? 1 : (double) i / deepest);
    }
}
