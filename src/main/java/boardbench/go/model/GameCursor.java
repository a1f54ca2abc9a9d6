package boardbench.go.model;

import boardbench.core.Cell;
import boardbench.core.VariationPath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step of a line, and the edits that can be made there. Each gives the edited game, with the place to show. */
public record GameCursor(GameLine line, int step) {
    /** The properties that put a shape on a point. */
    public static final List<String> SHAPE_PROPERTIES = List.of("TR", "SQ", "CR", "MA");

    private static final List<String> SETUP_PROPERTIES = List.of("AB", "AW", "AE");

    /** An edited game, and where in it to be. */
    public record Edit(Game game, VariationPath variation, int step) {}

    public GameNode node() {
        return line.node(step);
    }

    /** Plays the next move. A move that is there already is followed, and another starts a variation. */
    public Edit play(Move move) {
        List<GameNode> children = new ArrayList<>(node().children());
        for (int i = 0; i < children.size(); i++) {
            if (move.equals(children.get(i).move())) {
                return new Edit(
                        line.game(),
                        line.variation().childAt(step + 1) == i
                                ? line.variation()
                                : line.variation().branchingAt(step + 1, i),
                        step + 1);
            }
        }
        children.add(GameNode.EMPTY.withMove(move));
        return new Edit(
                line.withNodeReplaced(step, node().withChildren(children)),
                line.variation().branchingAt(step + 1, children.size() - 1),
                step + 1);
    }

    /** Puts a move in after this step. The later ones keep their colours. */
    public Edit insert(Move move) {
        return insert(GameNode.EMPTY.withMove(move));
    }

    private Edit insert(GameNode newNode) {
        GameNode parent = node().withChildren(List.of(newNode.withChildren(node().children())));
        return new Edit(line.withNodeReplaced(step, parent), line.variation().shifted(step + 1, 1), step + 1);
    }

    /** Takes this step's move out, and keeps all that follows. A node that has a comment or marks stays, without its move. */
    public Edit deleteMove() {
        if (node().move() != null
                && Stream.of("C", "LB", "TR", "SQ", "CR", "MA", "AB", "AW", "AE", "FG")
                        .anyMatch(node()::has)) {
            return replaceNode(node().withMove(null));
        }
        return new Edit(replaceNodeWith(node().children()), line.variation().shifted(step + 1, -1), step - 1);
    }

    /** Deletes this step and all that follows it. */
    public Edit deleteSubtree() {
        return new Edit(replaceNodeWith(List.of()), line.variation().branchingAt(step, 0), step - 1);
    }

    private Game replaceNodeWith(List<GameNode> replacements) {
        GameNode parent = line.node(step - 1);
        List<GameNode> children = new ArrayList<>(parent.children());
        children.remove(line.variation().childAt(step));
        children.addAll(line.variation().childAt(step), replacements);
        return line.withNodeReplaced(step - 1, parent.withChildren(children));
    }

    /** Makes the innermost variation the line that it left, which becomes a variation in its turn. */
    public Edit promoteVariation() {
        int branchStep = line.variation().lastBranchStep();
        GameNode parent = line.node(branchStep - 1);
        List<GameNode> children = new ArrayList<>(parent.children());
        children.add(0, children.remove(line.variation().childAt(branchStep)));
        return new Edit(
                line.withNodeReplaced(branchStep - 1, parent.withChildren(children)),
                line.variation().with(branchStep, 0),
                step);
    }

    /** Moves the stone of any move of the line to another point. */
    public Edit moveStone(int move, Cell point) {
        int moveStep = line.stepOf(move);
        return new Edit(
                line.withNodeReplaced(
                        moveStep,
                        line.node(moveStep).withMove(new Move(line.move(move).colour(), point))),
                line.variation(),
                step);
    }

    /**
     * Sets a point up, or for null empties it. SGF keeps setup apart from moves, so after a move it gets a node.
     *
     * @param before what stood on the point before this step's own setup
     */
    public Edit setUp(Cell point, @Nullable StoneColour stone, @Nullable StoneColour before) {
        GameNode target = node().move() == null ? node() : GameNode.EMPTY;
        String property = stone == before ? "" : stone == null ? "AE" : stone == StoneColour.BLACK ? "AB" : "AW";
        for (String id : SETUP_PROPERTIES) {
            target = withPointListed(target, id, point, id.equals(property));
        }
        return node().move() == null ? replaceNode(target) : insert(target);
    }

    /** Puts a mark on a point, or takes it away if it is there; with {@code LB} a label, which an empty text removes. */
    public Edit mark(Cell point, String id, String label) {
        GameNode marked = node();
        for (String mark : SHAPE_PROPERTIES) {
            marked = withPointListed(
                    marked,
                    mark,
                    point,
                    mark.equals(id)
                            && !SgfPoints.parseList(
                                            node().values(id), line.game().size())
                                    .contains(point));
        }
        String prefix = SgfPoints.format(point) + ":";
        Stream<String> newLabel =
                id.equals("LB") && !label.isEmpty() ? Stream.of(prefix + SgfProperty.escape(label)) : Stream.empty();
        return replaceNode(marked.with(
                "LB",
                Stream.concat(node().values("LB").stream().filter(value -> !value.startsWith(prefix)), newLabel)
                        .toList()));
    }

    private GameNode withPointListed(GameNode node, String id, Cell point, boolean listed) {
        List<Cell> points = SgfPoints.parseList(node.values(id), line.game().size());
        if (points.contains(point) == listed) {
            return node;
        }
        if (listed) {
            points.add(point);
        } else {
            points.removeIf(point::equals);
        }
        return node.with(id, points.stream().map(SgfPoints::format).toList());
    }

    /** Replaces this step's node with an edited copy of it. */
    public Edit replaceNode(GameNode edited) {
        return new Edit(line.withNodeReplaced(step, edited), line.variation(), step);
    }
}
