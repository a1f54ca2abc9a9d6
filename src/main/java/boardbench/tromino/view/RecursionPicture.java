package boardbench.tromino.view;

import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Raster;
import boardbench.draw.Region;
import boardbench.draw.Style;
import boardbench.tromino.Call;
import boardbench.tromino.Floor;
import boardbench.tromino.Quadrant;
import boardbench.tromino.Recursion;
import java.util.List;
import java.util.Optional;

/** The pieces that are placed at a stop, and the squares under way. What is off screen or not started costs nothing. */
record RecursionPicture(Recursion recursion, Walk walk, Stop stop, double phase, Looks looks) implements FloorPicture {
    /** A square of fewer dots than this is painted in one colour. */
    private static final double SMALLEST_SQUARE = 4;

    @Override
    public Floor floor() {
        return recursion.floor();
    }

    @Override
    public Optional<Region> focus() {
        return stop.stack().isEmpty() ? Optional.empty() : Optional.of(StackArt.square(stop.call()));
    }

    @Override
    public void paint(Pen pen) {
        Region visible = pen.visible();
        List<Call> stack = stop.stack();
        if (pen.drawsShapes()) {
            paintPaper(pen);
            for (int i = 0; i < stack.size(); i++) {
                Call call = stack.get(i);
                pen.rectangle(call.left(), call.top(), call.side(), call.side(), 0, Style.fill(wash(pen, i)));
            }
            pen.grid(pen.colour(Ink.FAINT_LINE));
            paintPieces(pen, visible, recursion.root());
        } else {
            pen.raster(pen.colour(Ink.PAPER), raster -> {
                for (int i = 0; i < stack.size(); i++) {
                    Call call = stack.get(i);
                    raster.fill(call.top(), call.left(), call.side(), call.side(), wash(pen, i));
                }
                paintDots(pen, raster, visible, recursion.root());
            });
        }
        paintEdgeAndHole(pen);
        StackArt.paint(pen, stop, phase);
    }

    private boolean shows(Call call, Region visible) {
        return call.level() > 0
                && walk.hasPlaced(call, stop.placed())
                && visible.meets(call.top(), call.left(), call.side(), call.side());
    }

    private boolean isNewest(Call call) {
        return stop.line() == Stop.Code.PLACE
                && !stop.stack().isEmpty()
                && stop.call().number() == call.number();
    }

    private void paintPieces(Pen pen, Region visible, Call call) {
        if (shows(call, visible)) {
            PieceArt.piece(
                    pen, call.piece(), colour(pen, call), looks.label(call.number()), isNewest(call) ? phase : 1);
            for (Quadrant quadrant : recursion.order()) {
                paintPieces(pen, visible, recursion.child(call, quadrant));
            }
        }
    }

    /** A call's own piece comes last, so that the rarer, larger calls stay visible where pieces share a dot. */
    private void paintDots(Pen pen, Raster raster, Region visible, Call call) {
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
        PieceArt.dots(raster, call.piece(), colour(pen, call));
    }

    /** A square takes the colour of its smallest placed pieces, which cover most of what is covered. */
    private int meanColour(Pen pen, Call call) {
        int lowest = 1;
        if (walk instanceof Walk.ByLevels) {
            lowest = call.level();
            for (int rank = Call.firstChildRank(call.rank());
                    lowest > 1 && rank <= stop.placed();
                    rank = Call.firstChildRank(rank)) {
                lowest--;
            }
        }
        int colour = looks.colouring() == Colouring.DEPTH ? Colouring.distinct(pen, lowest - 1) : colour(pen, call);
        return lowest == 1 ? colour : Argb.mix(pen.colour(Ink.PAPER), colour, 1.0 / (1 << (lowest - 1)));
    }

    /** The smallest pieces alternate like a chessboard, and no two larger ones touch, so three colours part all. */
    private int colour(Pen pen, Call call) {
        if (isNewest(call)) {
            return pen.colour(Ink.FRESH);
        }
        return switch (looks.colouring()) {
            case DEPTH -> Colouring.distinct(pen, call.level() - 1);
            case ORDER -> Colouring.ramp(pen, (double) call.number() / recursion.pieces());
            case ORIENTATION -> Colouring.distinct(pen, call.holeQuadrant().index());
            case NEIGHBOURS -> Colouring.distinct(pen, call.level() > 1 ? 2 : (call.top() + call.left()) / 2 % 2);
        };
    }

    /** The ground of the i-th square under way: the deeper, the stronger. */
    private int wash(Pen pen, int i) {
        int deepest = stop.stack().size() - 1;
        return Argb.mix(pen.colour(Ink.PAPER), pen.colour(Ink.ACCENT_WASH), deepest == 0 ? 1 : (double) i / deepest);
    }
}
