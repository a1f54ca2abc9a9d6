package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.draw.ThemeColour;
import boardbench.i18n.Message;
import boardbench.puzzle.code.CallNode;
import boardbench.puzzle.code.CallTreeFigure;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A call of the recursion in the tree. It has the number and the colour of its piece. */
record RecursionCallNode(RecursionTrace trace, RecursionStep current, RecursiveCall call) implements CallNode {
    /** A deeper tree has no room to say how many calls each level has. */
    private static final int MAX_COUNTED_LEVELS = 4;

    static CallTreeFigure tree(RecursionTrace trace, RecursionStep current) {
        RecursiveCall root = trace.tiling().root();
        List<Message> captions = IntStream.range(0, root.level())
                .mapToObj(depth -> root.level() <= MAX_COUNTED_LEVELS
                        ? Message.of("tromino.tree.level", 1 << (2 * depth), root.side() >> depth)
                        : Message.verbatim((root.side() >> depth) + "²"))
                .toList();
        return new CallTreeFigure(
                new RecursionCallNode(trace, current, root),
                captions,
                Integer.toString(root.lastNumber()).length());
    }

    @Override
    public String label() {
        return Integer.toString(call.number());
    }

    @Override
    public List<CallNode> children() {
        LazyTiling tiling = trace.tiling();
        return call.level() <= 1
                ? List.of()
                : tiling.order().stream()
                        .<CallNode>map(quadrant -> new RecursionCallNode(trace, current, tiling.child(call, quadrant)))
                        .toList();
    }

    @Override
    public boolean isOnStack() {
        return current.stack().contains(call);
    }

    @Override
    public OptionalInt colour(Pen pen) {
        return isPlaced()
                ? OptionalInt.of(current.places(call) ? pen.colour(ThemeColour.NEWEST) : trace.colour(pen, call))
                : OptionalInt.empty();
    }

    @Override
    public int step() {
        return trace.stepOf(call.number());
    }

    @Override
    public List<Cell> cells() {
        return isPlaced() ? call.piece().cells() : List.of();
    }

    private boolean isPlaced() {
        return trace.stepOrder().hasPlaced(call, current.placedCount());
    }
}
