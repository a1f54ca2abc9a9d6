package boardbench.tromino.view;

import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the calls that the tree shows, and places them. A shallow tree grows downwards, with all calls of its first
 * three levels. A deep tree grows to the right. Elsewhere only the children of the calls on the path are shown.
 *
 * @param levels the number of levels whose calls place a piece
 */
record CallTreeLayout(int levels, double width) {
    private static final int COMPLETE_LEVELS = 3;
    private static final int MAX_DOWNWARD_LEVELS = 4;
    private static final double ROW_HEIGHT = 32;
    private static final double SIBLING_HEIGHT = 23;
    private static final double MARGIN = 6;

    /** The room for the caption of each level: at the right of a row, or above a column. */
    private static final double CAPTION_WIDTH = 84;

    private static final double CAPTION_HEIGHT = 20;

    /** A call and the centre of its node. */
    record Node(
            RecursiveCall call,
            double x,
            double y,
            @Nullable Node parent) {}

    boolean growsDownwards() {
        return levels <= MAX_DOWNWARD_LEVELS;
    }

    double height() {
        return 2 * MARGIN + (growsDownwards() ? levels * ROW_HEIGHT : CAPTION_HEIGHT + 4 * SIBLING_HEIGHT);
    }

    double nodeHeight() {
        return growsDownwards() ? Math.max(4, Math.min(24, spacing(levels - 1) - 2)) : SIBLING_HEIGHT - 4;
    }

    double nodeWidth() {
        return growsDownwards() ? nodeHeight() : Math.min(56, 0.8 * columnWidth());
    }

    /** The right end of a row's caption, or the middle of a column's. */
    double captionX(int depth) {
        return growsDownwards() ? width - 2 * MARGIN : MARGIN + (depth + 0.5) * columnWidth();
    }

    double captionY(int depth) {
        return MARGIN + (growsDownwards() ? (depth + 0.5) * ROW_HEIGHT : CAPTION_HEIGHT / 2);
    }

    /** The nodes, with every parent before its children. */
    List<Node> nodes(LazyTiling tiling, List<RecursiveCall> stack) {
        // Below the current call the path continues through first children, so that every level has some nodes.
        List<RecursiveCall> path = new ArrayList<>(stack.isEmpty() ? List.of(tiling.root()) : stack);
        while (path.size() < levels) {
            path.add(tiling.child(path.get(path.size() - 1), tiling.order().get(0)));
        }
        List<Node> nodes = new ArrayList<>();
        if (levels > 0) {
            nodes.add(
                    growsDownwards()
                            ? new Node(tiling.root(), MARGIN + treeWidth() / 2, captionY(0), null)
                            : new Node(tiling.root(), captionX(0), siblingY(1.5), null));
        }
        for (int i = 0; i < nodes.size(); i++) {
            Node parent = nodes.get(i);
            int depth = levels - parent.call().level() + 1;
            boolean expanded = (growsDownwards() && depth < COMPLETE_LEVELS) || path.contains(parent.call());
            for (int position = 0; position < 4 && depth < levels && expanded; position++) {
                nodes.add(
                        child(parent, tiling.child(parent.call(), tiling.order().get(position)), depth, position));
            }
        }
        return nodes;
    }

    private Node child(Node parent, RecursiveCall call, int depth, int position) {
        if (!growsDownwards()) {
            return new Node(call, captionX(depth), siblingY(position), parent);
        }
        double reach = 2 * spacing(depth);
        double middle = Math.max(MARGIN + reach, Math.min(MARGIN + treeWidth() - reach, parent.x()));
        return new Node(call, middle + (position - 1.5) * spacing(depth), captionY(depth), parent);
    }

    /** The distance between siblings. The lowest are drawn closer, so that they form groups of four. */
    private double spacing(int depth) {
        int completeDepth = Math.max(0, Math.min(depth, COMPLETE_LEVELS - 1));
        return treeWidth() / (1 << (2 * completeDepth)) * (depth >= COMPLETE_LEVELS - 1 ? 0.92 : 1);
    }

    private double treeWidth() {
        return width - 2 * MARGIN - CAPTION_WIDTH;
    }

    private double columnWidth() {
        return (width - 2 * MARGIN) / levels;
    }

    private static double siblingY(double position) {
        return MARGIN + CAPTION_HEIGHT + (position + 0.5) * SIBLING_HEIGHT;
    }
}
