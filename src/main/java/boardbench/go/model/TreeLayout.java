package boardbench.go.model;

import boardbench.core.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Places the nodes of a game tree on a grid. A node's column is its step, and each variation takes the highest row that
 * is free below its parent.
 *
 * <p>A small tree is placed whole. A large one is folded, so that the work does not depend on its size: only the
 * visible columns are placed, and only the forks just before and after the current node show all their variations.
 */
public final class TreeLayout {
    private static final int MAX_UNFOLDED_NODES = 5000;
    private static final int MAX_UNFOLDED_ROWS = 50;

    /** How many variations above and below the current one a fork of a folded tree shows. */
    private static final int SIBLING_RANGE = 50;

    private final GameLine line;
    private final int step;
    private final boolean folded;
    private final List<PlacedNode> nodes = new ArrayList<>();
    private int rows;
    private int columns;
    private int currentRow;

    /** A node with its place in the grid. */
    public static final class PlacedNode {
        private final GameNode node;
        private final @Nullable PlacedNode parent;
        private final int childIndex;
        private final int column;
        private final int movesPlayed;
        private final boolean onLine;
        private int row;
        private boolean hidesChildren;

        private PlacedNode(
                GameNode node,
                @Nullable PlacedNode parent,
                int childIndex,
                int column,
                int movesPlayed,
                boolean onLine) {
            this.node = node;
            this.parent = parent;
            this.childIndex = childIndex;
            this.column = column;
            this.movesPlayed = movesPlayed;
            this.onLine = onLine;
        }

        public GameNode node() {
            return node;
        }

        /** Returns the parent, or null for the first node that was placed. */
        public @Nullable PlacedNode parent() {
            return parent;
        }

        public int row() {
            return row;
        }

        public int column() {
            return column;
        }

        /** Returns the number of moves from the root up to and including this node. */
        public int movesPlayed() {
            return movesPlayed;
        }

        /** Whether the node is on the current line. */
        public boolean isOnLine() {
            return onLine;
        }

        /** Whether some of the node's variations are folded away. */
        public boolean hidesChildren() {
            return hidesChildren;
        }
    }

    private TreeLayout(GameLine line, int step, boolean folded, int firstColumn, int lastColumn) {
        this.line = line;
        this.step = step;
        this.folded = folded;
        columns = line.length() + 1;
        int[] firstFreeRow = new int[lastColumn - firstColumn + 1];
        Deque<PlacedNode> pending = new ArrayDeque<>();
        pending.push(new PlacedNode(line.node(firstColumn), null, 0, firstColumn, line.movesPlayed(firstColumn), true));
        while (!pending.isEmpty()) {
            int start = nodes.size();
            PlacedNode last = pending.pop();
            nodes.add(last);
            while (last.column < lastColumn && !last.node.children().isEmpty()) {
                pushVariations(last, pending);
                last = child(last, 0);
                nodes.add(last);
            }
            assignRow(nodes.subList(start, nodes.size()), firstFreeRow, firstColumn);
            columns = Math.max(columns, last.column + 1);
        }
    }

    /** Lays out at least the given columns of a line's game. The current node is at {@code step}. */
    public static TreeLayout of(GameLine line, int step, int firstColumn, int lastColumn) {
        int size = line.game().root().subtreeSize();
        if (size <= MAX_UNFOLDED_NODES) {
            TreeLayout whole = new TreeLayout(line, step, false, 0, size);
            if (whole.rows <= MAX_UNFOLDED_ROWS) {
                return whole;
            }
        }
        int first = Math.max(0, Math.min(line.length(), firstColumn - 1));
        return new TreeLayout(line, step, true, first, Math.max(first, lastColumn) + 1);
    }

    /** Queues a node's variations. The latest fork is placed first, so that no edges cross. */
    private void pushVariations(PlacedNode fork, Deque<PlacedNode> pending) {
        int count = fork.node.children().size();
        int chosen = fork.onLine && count > 1 ? line.variation().childAt(fork.column + 1) : 0;
        int range = count;
        if (folded) {
            range = fork.onLine && (fork.column == step || fork.column == step - 1) ? SIBLING_RANGE : 0;
        }
        int first = Math.max(1, chosen - range);
        int last = Math.min(count - 1, chosen + range);
        for (int index = last; index >= first; index--) {
            pending.push(child(fork, index));
        }
        fork.hidesChildren = first > 1 || last < count - 1;
    }

    private PlacedNode child(PlacedNode parent, int index) {
        GameNode node = parent.node.children().get(index);
        int column = parent.column + 1;
        return new PlacedNode(
                node,
                parent,
                index,
                column,
                parent.movesPlayed + (node.move() == null ? 0 : 1),
                parent.onLine && line.variation().childAt(column) == index);
    }

    private void assignRow(List<PlacedNode> branch, int[] firstFreeRow, int firstColumn) {
        // A line keeps a gap to any variation that starts just after its end, so that the two do not look joined.
        int afterEnd = branch.get(branch.size() - 1).column + 1 - firstColumn;
        int row = branch.size() > 1 && afterEnd < firstFreeRow.length ? firstFreeRow[afterEnd] : 0;
        for (PlacedNode placed : branch) {
            row = Math.max(row, firstFreeRow[placed.column - firstColumn]);
        }
        for (PlacedNode placed : branch) {
            placed.row = row;
            firstFreeRow[placed.column - firstColumn] = row + 1;
            if (placed.onLine && placed.column == step) {
                currentRow = row;
            }
        }
        rows = Math.max(rows, row + 1);
    }

    public List<PlacedNode> nodes() {
        return nodes;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    /** Returns the row of the current node, or 0 if its column was not placed. */
    public int currentRow() {
        return currentRow;
    }

    public Optional<PlacedNode> at(Cell cell) {
        return nodes.stream()
                .filter(placed -> placed.row == cell.row() && placed.column == cell.column())
                .findFirst();
    }

    /** Returns the path of a line through a node, which is the current line if the node is on it. */
    public VariationPath pathThrough(PlacedNode target) {
        if (target.onLine) {
            return line.variation();
        }
        NavigableMap<Integer, Integer> choices = new TreeMap<>();
        PlacedNode placed = target;
        for (; !placed.onLine; placed = Objects.requireNonNull(placed.parent)) {
            if (placed.childIndex > 0) {
                choices.put(placed.column, placed.childIndex);
            }
        }
        choices.putAll(line.variation().childIndexByStep().headMap(placed.column, true));
        return new VariationPath(choices);
    }
}
