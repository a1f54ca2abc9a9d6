package boardbench.puzzle.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the calls that a tree shows, and places them. The first levels are complete, as far as there is room. Each
 * deeper level has only the children of the call on the stack.
 *
 * @param labelLength the number of characters in the longest label
 * @param downwards whether the tree grows downwards; otherwise it grows to the right
 */
record CallTreeLayout(int levels, int labelLength, double width, double height, boolean downwards) {
    private static final int MAX_LOW_ROWS = 4;
    private static final double LOW_ROW_HEIGHT = 32;
    private static final double LOW_COLUMN_HEIGHT = 94;
    private static final double NODE_SIZE = 26;
    private static final double MIN_NODE_WIDTH = 17;
    private static final double MIN_NODE_HEIGHT = 20;
    private static final double CHARACTER_WIDTH = 7.5;
    private static final double MARGIN = 6;

    /** The extra room between two groups of siblings, as a fraction of the room for one node. */
    private static final double GROUP_GAP = 0.4;

    /** The room for the caption of each level: at the right of a row, or above a column. */
    private static final double CAPTION_WIDTH = 84;

    private static final double CAPTION_HEIGHT = 24;

    /** A call, with the centre and the size of its node. */
    record Node(
            CallNode call,
            double x,
            double y,
            double width,
            double height,
            @Nullable Node parent) {}

    /** A layout for the room below a board. */
    static CallTreeLayout low(int levels, int labelLength, double width) {
        boolean downwards = levels <= MAX_LOW_ROWS;
        double height = downwards ? levels * LOW_ROW_HEIGHT : CAPTION_HEIGHT + LOW_COLUMN_HEIGHT;
        return new CallTreeLayout(levels, labelLength, width, height + 2 * MARGIN, downwards);
    }

    /** A layout for the room beside a board. It grows to the right, unless its levels are too many for the width. */
    static CallTreeLayout tall(int levels, int labelLength, double width, double height) {
        boolean downwards = levels * (fullNodeWidth(labelLength) + 8) > width;
        return new CallTreeLayout(levels, labelLength, width, height, downwards);
    }

    private static double fullNodeWidth(int labelLength) {
        return Math.max(NODE_SIZE, 10 + labelLength * CHARACTER_WIDTH);
    }

    double captionWidth() {
        return downwards ? rowCaptionRoom() - MARGIN : levelSize() - 4;
    }

    /** The right end of a row's caption, or the middle of a column's. */
    double captionX(int depth) {
        return downwards ? width - 2 * MARGIN : levelCentre(depth);
    }

    double captionY(int depth) {
        return downwards ? levelCentre(depth) : MARGIN + CAPTION_HEIGHT / 2;
    }

    /** The nodes, with every parent before its children. */
    List<Node> nodes(CallNode root) {
        List<Node> nodes = new ArrayList<>();
        List<Node> level = List.of(node(root, 0, breadth() / 2, breadth(), null));
        boolean complete = true;
        for (int depth = 0; depth < levels && !level.isEmpty(); depth++) {
            nodes.addAll(level);
            int count = level.stream()
                    .mapToInt(node -> node.call().children().size())
                    .sum();
            double spacing = breadth() / (count + GROUP_GAP * level.size());
            complete &= spacing >= minSpacing();
            level = complete ? allChildren(level, depth + 1, spacing) : childrenOnPath(level, depth + 1);
        }
        return nodes;
    }

    private List<Node> allChildren(List<Node> parents, int depth, double spacing) {
        List<Node> children = new ArrayList<>();
        for (int group = 0; group < parents.size(); group++) {
            double start = (children.size() + (group + 0.5) * GROUP_GAP) * spacing;
            children.addAll(children(parents.get(group), depth, start, spacing));
        }
        return children;
    }

    /** Below the current call the path continues through first children, so that every level has some nodes. */
    private List<Node> childrenOnPath(List<Node> parents, int depth) {
        Node parent = parents.stream()
                .filter(node -> node.call().isOnStack())
                .findFirst()
                .orElse(parents.get(0));
        int count = parent.call().children().size();
        double spacing =
                Math.min(breadth() / Math.max(1, count), 6 + (downwards ? fullNodeWidth(labelLength) : NODE_SIZE));
        double middle = downwards ? parent.x() - MARGIN : parent.y() - MARGIN - CAPTION_HEIGHT;
        double start = Math.max(0, Math.min(breadth() - count * spacing, middle - count * spacing / 2));
        return children(parent, depth, start, spacing);
    }

    private List<Node> children(Node parent, int depth, double start, double spacing) {
        List<CallNode> calls = parent.call().children();
        return IntStream.range(0, calls.size())
                .mapToObj(i -> node(calls.get(i), depth, start + (i + 0.5) * spacing, spacing, parent))
                .toList();
    }

    /** A node at {@code position} along its level. It shrinks to fit the {@code spacing} of its siblings. */
    private Node node(CallNode call, int depth, double position, double spacing, @Nullable Node parent) {
        double fullWidth = fullNodeWidth(labelLength);
        if (downwards) {
            double nodeWidth = Math.max(2, Math.min(fullWidth, spacing - 2));
            double nodeHeight = Math.min(nodeWidth, Math.min(NODE_SIZE, 0.75 * levelSize()));
            return new Node(call, MARGIN + position, levelCentre(depth), nodeWidth, nodeHeight, parent);
        }
        return new Node(
                call,
                levelCentre(depth),
                MARGIN + CAPTION_HEIGHT + position,
                Math.min(fullWidth, 0.85 * levelSize()),
                Math.max(2, Math.min(NODE_SIZE, spacing - 2)),
                parent);
    }

    /** A narrow tree needs all its width for the nodes. */
    private double rowCaptionRoom() {
        return width >= 3 * CAPTION_WIDTH ? CAPTION_WIDTH : 0;
    }

    private double minSpacing() {
        return downwards ? Math.max(MIN_NODE_WIDTH, labelLength * CHARACTER_WIDTH) : MIN_NODE_HEIGHT;
    }

    /** The room that the nodes of one level share. */
    private double breadth() {
        return (downwards ? width - rowCaptionRoom() : height - CAPTION_HEIGHT) - 2 * MARGIN;
    }

    private double levelSize() {
        return ((downwards ? height : width) - 2 * MARGIN) / Math.max(1, levels);
    }

    private double levelCentre(int depth) {
        return MARGIN + (depth + 0.5) * levelSize();
    }
}
