package boardbench.tromino;

import boardbench.board.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Axes;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Raster;
import boardbench.draw.Region;
import boardbench.draw.Style;
import java.util.List;

/** The pieces up to {@code step}, coloured by the size of the square that placed them, and the squares under way. */
record RecursionPicture(Recursion recursion, int step, double phase, boolean numbers) implements Picture {
    private static final List<Ink> BY_LEVEL =
            List.of(Ink.CYAN, Ink.TEAL, Ink.ROSE, Ink.INDIGO, Ink.SAND, Ink.PURPLE, Ink.GREEN, Ink.WINE, Ink.OLIVE);

    /** A finished square of fewer dots than this is painted in its mean colour. */
    private static final double SMALLEST_SQUARE = 4;

    @Override
    public int rows() {
        return recursion.root().side();
    }

    @Override
    public int columns() {
        return rows();
    }

    @Override
    public Axes axes() {
        return Axes.countingFrom(0);
    }

    @Override
    public double roundness() {
        return PieceArt.ROUNDNESS;
    }

    @Override
    public void paint(Pen pen) {
        Call root = recursion.root();
        List<Call> stack = isFinished() || step == 0 ? List.of() : recursion.stack(step);
        Region visible = pen.visible();
        int paper = pen.colour(Ink.PAPER);
        if (pen.drawsShapes()) {
            pen.rectangle(0, 0, columns(), rows(), 0, Style.fill(paper));
            for (int i = 0; i < stack.size(); i++) {
                Call call = stack.get(i);
                pen.rectangle(call.left(), call.top(), call.side(), call.side(), 0, Style.fill(wash(pen, i, stack)));
            }
            pen.grid(pen.colour(Ink.FAINT_LINE));
            paintPieces(pen, visible, root);
        } else {
            int[] mean = meanColours(pen);
            pen.raster(paper, raster -> {
                for (int i = 0; i < stack.size(); i++) {
                    Call call = stack.get(i);
                    raster.fill(call.top(), call.left(), call.side(), call.side(), wash(pen, i, stack));
                }
                paintDots(pen, raster, visible, root, mean);
            });
        }
        pen.frame(0, 0, columns(), rows(), pen.colour(Ink.LINE), 1);
        PieceArt.hole(pen, new Cell(root.holeRow(), root.holeColumn()));
        paintStack(pen, stack);
    }

    /** The finished board is shown without the marks of its last step, as a result to look at or print. */
    private boolean isFinished() {
        return step == recursion.pieces() && phase == 1;
    }

    private boolean shows(Call call, Region visible) {
        return call.level() > 0
                && call.number() <= step
                && visible.meets(call.top(), call.left(), call.side(), call.side());
    }

    private void paintPieces(Pen pen, Region visible, Call call) {
        if (shows(call, visible)) {
            String label = numbers ? Integer.toString(call.number()) : "";
            PieceArt.piece(pen, call.piece(), colour(pen, call), label, call.number() == step ? phase : 1);
            for (Quadrant quadrant : recursion.order()) {
                paintPieces(pen, visible, recursion.child(call, quadrant));
            }
        }
    }

    /** A call's own piece comes last, so that the rarer, larger calls stay visible where pieces share a dot. */
    private void paintDots(Pen pen, Raster raster, Region visible, Call call, int[] mean) {
        if (!shows(call, visible)) {
            return;
        }
        if (call.side() * raster.scale() < SMALLEST_SQUARE) {
            raster.fill(call.top(), call.left(), call.side(), call.side(), mean[call.level()]);
            return;
        }
        for (Quadrant quadrant : recursion.order()) {
            paintDots(pen, raster, visible, recursion.child(call, quadrant), mean);
        }
        PieceArt.dots(raster, call.piece(), colour(pen, call));
    }

    private int[] meanColours(Pen pen) {
        int[] mean = new int[recursion.root().level() + 1];
        for (int level = 1; level < mean.length; level++) {
            mean[level] = Argb.mix(mean[level - 1], levelColour(pen, level), 1.0 / Call.pieces(level));
        }
        return mean;
    }

    private int colour(Pen pen, Call call) {
        boolean newest = call.number() == step && step < recursion.pieces();
        return newest ? pen.colour(Ink.MARK) : levelColour(pen, call.level());
    }

    private static int levelColour(Pen pen, int level) {
        return pen.colour(BY_LEVEL.get((level - 1) % BY_LEVEL.size()));
    }

    /** The ground of the i-th square under way: the deeper, the stronger. */
    private static int wash(Pen pen, int i, List<Call> stack) {
        double depth = stack.size() == 1 ? 1 : (double) i / (stack.size() - 1);
        return Argb.mix(pen.colour(Ink.PAPER), pen.colour(Ink.ACCENT_WASH), depth);
    }

    private static void paintStack(Pen pen, List<Call> stack) {
        int accent = pen.colour(Ink.ACCENT);
        for (int i = 0; i < stack.size(); i++) {
            Call call = stack.get(i);
            if (i == stack.size() - 1) {
                pen.frame(call.left(), call.top(), call.side(), call.side(), accent, 3);
            } else if (i > 0) {
                pen.rectangle(call.left(), call.top(), call.side(), call.side(), 0, Style.dashes(accent, 1.5));
            }
        }
    }
}
