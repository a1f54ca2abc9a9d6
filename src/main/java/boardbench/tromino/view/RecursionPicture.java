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

/**
 * The pieces placed up to a step, and the squares on the call stack. Squares that are off screen or not started are
 * skipped.
 */
record RecursionPicture(
        LazyTiling tiling, StepOrder stepOrder, RecursionStep step, double phase, TilingViewOptions options)
        implements TrominoPicture {
    /** A square narrower than this is painted in a single colour. */
    private static final double MIN_SQUARE_PIXELS = 4;

    @Override
    public TrominoBoard board() {
        return tiling.board();
    }

    @Override
    public Optional<CellRange> focus() {
        return step.stack().isEmpty() ? Optional.empty() : Optional.of(CallStackPainter.square(step.call()));
    }

    @Override
    public void paint(Pen pen) {
        CellRange visible = pen.visible();
        List<RecursiveCall> stack = step.stack();
        if (pen.drawsShapes()) {
            paintBackground(pen);
            for (int i = 0; i < stack.size(); i++) {
                RecursiveCall call = stack.get(i);
                pen.rectangle(
                        call.left(),
                        call.top(),
                        call.side(),
                        call.side(),
                        0,
                        ShapeStyle.fill(backgroundColour(pen, i)));
            }
            pen.grid(pen.colour(ThemeColour.FAINT_LINE));
            paintPieces(pen, visible, tiling.root());
        } else {
            pen.raster(pen.colour(ThemeColour.PAPER), raster -> {
                for (int i = 0; i < stack.size(); i++) {
                    RecursiveCall call = stack.get(i);
                    raster.fill(call.top(), call.left(), call.side(), call.side(), backgroundColour(pen, i));
                }
                paintPixels(pen, raster, visible, tiling.root());
            });
        }
        paintBorderAndHole(pen);
        CallStackPainter.paint(pen, step, phase);
    }

    private boolean isVisible(RecursiveCall call, CellRange visible) {
        return call.level() > 0
                && stepOrder.hasPlaced(call, step.placedCount())
                && visible.intersects(call.top(), call.left(), call.side(), call.side());
    }

    private boolean isNewest(RecursiveCall call) {
        return step.line() == RecursionStep.CodeLine.PLACE
                && !step.stack().isEmpty()
                && step.call().number() == call.number();
    }

    private void paintPieces(Pen pen, CellRange visible, RecursiveCall call) {
        if (isVisible(call, visible)) {
            PiecePainter.paintPiece(
                    pen, call.piece(), colour(pen, call), options.label(call.number()), isNewest(call) ? phase : 1);
            for (Quadrant quadrant : tiling.order()) {
                paintPieces(pen, visible, tiling.child(call, quadrant));
            }
        }
    }

    /** Paints a call's own piece last, so that the pieces of large squares stay visible where pieces share a pixel. */
    private void paintPixels(Pen pen, Raster raster, CellRange visible, RecursiveCall call) {
        if (!isVisible(call, visible)) {
            return;
        }
        if (call.side() * raster.scale() < MIN_SQUARE_PIXELS) {
            raster.fill(call.top(), call.left(), call.side(), call.side(), meanColour(pen, call));
            return;
        }
        for (int quadrant = 0; quadrant < 4 && call.level() > 1; quadrant++) {
            paintPixels(pen, raster, visible, tiling.child(call, Quadrant.at(quadrant)));
        }
        PiecePainter.paintPixels(raster, call.piece(), colour(pen, call));
    }

    /** The colour for a tiny square: that of its deepest placed pieces, because they cover the most cells. */
    private int meanColour(Pen pen, RecursiveCall call) {
        int lowest = 1;
        if (stepOrder instanceof StepOrder.ByLevels) {
            lowest = call.level();
            for (int rank = RecursiveCall.firstChildRank(call.rank());
                    lowest > 1 && rank <= step.placedCount();
                    rank = RecursiveCall.firstChildRank(rank)) {
                lowest--;
            }
        }
        int colour = options.colouring() == PieceColouring.DEPTH
                ? PieceColouring.distinct(pen, lowest - 1)
                : colour(pen, call);
        return lowest == 1 ? colour : Argb.mix(pen.colour(ThemeColour.PAPER), colour, 1.0 / (1 << (lowest - 1)));
    }

    /**
     * For {@code NEIGHBOURS}, three colours are enough: the pieces of the 2 x 2 squares alternate like a chessboard,
     * and no two of the other pieces touch.
     */
    private int colour(Pen pen, RecursiveCall call) {
        if (isNewest(call)) {
            return pen.colour(ThemeColour.NEWEST);
        }
        return switch (options.colouring()) {
            case DEPTH -> PieceColouring.distinct(pen, call.level() - 1);
            case ORDER -> PieceColouring.gradient(pen, (double) call.number() / tiling.pieceCount());
            case ORIENTATION -> PieceColouring.distinct(pen, call.holeQuadrant().index());
            case NEIGHBOURS -> PieceColouring.distinct(pen, call.level() > 1 ? 2 : (call.top() + call.left()) / 2 % 2);
        };
    }

    /** The background of the i-th square on the call stack. Deeper squares are tinted more strongly. */
    private int backgroundColour(Pen pen, int i) {
        int deepest = step.stack().size() - 1;
        return Argb.mix(
                pen.colour(ThemeColour.PAPER),
                pen.colour(ThemeColour.ACCENT_TINT),
                deepest == 0 ? 1 : (double) i / deepest);
    }
}
