package boardbench.tromino.view;

import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.TransformedSurface;
import boardbench.draw.VectorPath;
import boardbench.draw.Viewport;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.i18n.Message;
import boardbench.puzzle.SideFigure;
import boardbench.tromino.solve.RecursiveCall;
import java.util.List;
import java.util.Optional;

/** The tree of calls at a step. Each node has the number and the colour of its piece, and the call stack is outlined. */
public record CallTreeFigure(RecursionTrace trace, int step) implements SideFigure {
    private static final double TEXT_SIZE = 11;

    @Override
    public Kind kind() {
        return Kind.TREE;
    }

    @Override
    public LayoutBlock layOut(PageBuilder pageBuilder, double width) {
        CallTreeLayout layout = layout(width);
        return new LayoutBlock(layout.height(), (surface, x, y) -> {
            Surface moved = new TransformedSurface(surface, x, y, 1);
            // With cells of one pixel, the pen's coordinates are those of the layout.
            Pen pen = new Pen(moved, new Viewport(width, layout.height(), 1, 0, 0), pageBuilder.palette(), 1, 1);
            RecursionStep current = trace.stepAt(step);
            List<CallTreeLayout.Node> nodes = layout.nodes(trace.tiling(), current.stack());
            paintEdges(pen, layout, nodes, current.stack());
            nodes.forEach(node -> paintNode(pen, layout, node, current));
            paintCaptions(moved, pageBuilder, layout);
        });
    }

    /** The call whose node is at a point of this figure, when it is laid out for {@code width}. */
    public Optional<RecursiveCall> callAt(double width, double x, double y) {
        CallTreeLayout layout = layout(width);
        return layout.nodes(trace.tiling(), trace.stepAt(step).stack()).stream()
                .filter(node -> Math.abs(node.x() - x) <= layout.nodeWidth() / 2 + 1
                        && Math.abs(node.y() - y) <= layout.nodeHeight() / 2 + 2)
                .map(CallTreeLayout.Node::call)
                .findFirst();
    }

    private CallTreeLayout layout(double width) {
        return new CallTreeLayout(trace.tiling().root().level(), width);
    }

    private static void paintEdges(
            Pen pen, CallTreeLayout layout, List<CallTreeLayout.Node> nodes, List<RecursiveCall> path) {
        double inset = layout.growsDownwards() ? 0 : layout.nodeWidth() / 2;
        for (boolean onPath : List.of(false, true)) {
            ShapeStyle style = onPath
                    ? ShapeStyle.stroke(pen.colour(ThemeColour.ACCENT), 2.5)
                    : ShapeStyle.stroke(pen.colour(ThemeColour.LINE), 1);
            for (CallTreeLayout.Node node : nodes) {
                CallTreeLayout.Node parent = node.parent();
                if (parent != null && path.contains(node.call()) == onPath) {
                    pen.path(VectorPath.lines(parent.x() + inset, parent.y(), node.x() - inset, node.y()), style);
                }
            }
        }
    }

    private void paintNode(Pen pen, CallTreeLayout layout, CallTreeLayout.Node node, RecursionStep current) {
        RecursiveCall call = node.call();
        boolean placed = trace.stepOrder().hasPlaced(call, current.placedCount());
        int fill = placed ? trace.colour(pen, call) : pen.colour(ThemeColour.PAPER);
        if (current.places(call) && step < trace.length()) {
            fill = pen.colour(ThemeColour.NEWEST);
        }
        ShapeStyle style = ShapeStyle.fill(fill);
        if (current.stack().contains(call)) {
            style = style.outlined(pen.colour(ThemeColour.ACCENT), 2.5);
        } else if (!placed || pen.isPrint()) {
            style = style.outlined(pen.colour(ThemeColour.LINE), 1);
        }
        double width = layout.nodeWidth();
        double height = layout.nodeHeight();
        pen.rectangle(node.x() - width / 2, node.y() - height / 2, width, height, Math.min(width, height) / 2, style);
        // The longest number decides the size, so that either all nodes have a number or none has.
        double ems = Integer.toString(trace.tiling().pieceCount()).length() * TextStyle.DIGIT_WIDTH;
        int textColour = placed ? Argb.contrastingText(fill) : pen.colour(ThemeColour.MUTED);
        pen.text(
                Integer.toString(call.number()),
                node.x(),
                node.y(),
                Math.min(TEXT_SIZE, (width - 5) / ems),
                width,
                textColour,
                placed);
    }

    /** A row says how many calls it has, and the side of their squares. A column has room only for the side. */
    private static void paintCaptions(Surface surface, PageBuilder pageBuilder, CallTreeLayout layout) {
        boolean rows = layout.growsDownwards();
        TextStyle style = pageBuilder.textStyle(
                TEXT_SIZE, false, ThemeColour.MUTED, rows ? TextStyle.Anchor.END : TextStyle.Anchor.MIDDLE);
        for (int depth = 0; depth < layout.levels(); depth++) {
            int side = 1 << (layout.levels() - depth);
            String caption = pageBuilder
                    .measurer()
                    .format(
                            rows
                                    ? Message.of("tromino.tree.level", 1 << (2 * depth), side)
                                    : Message.verbatim(side + "²"));
            surface.text(caption, layout.captionX(depth), style.baseline(layout.captionY(depth)), style);
        }
    }
}
