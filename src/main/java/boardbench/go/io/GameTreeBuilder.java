package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfProperty;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the nodes of one game, parents before children, and then builds the immutable tree from the leaves up. */
final class GameTreeBuilder {
    static final int NO_PARENT = -1;

    private final List<@Nullable Move> moves = new ArrayList<>();
    private final List<List<SgfProperty>> properties = new ArrayList<>();
    private final int maxNodes;
    private int[] parents = new int[256];
    private int[] moveCounts = new int[256];

    /** Creates a builder for at most {@code maxNodes} nodes. All games of a file share one limit. */
    GameTreeBuilder(int maxNodes) {
        this.maxNodes = maxNodes;
    }

    /** Adds a node and returns its index. */
    int add(int parent, @Nullable Move move, List<SgfProperty> nodeProperties) throws BadInputException {
        int index = moves.size();
        if (index == maxNodes) {
            throw new BadInputException(Message.of("go.read.tooManyNodes", Game.MAX_NODES));
        }
        if (index == parents.length) {
            parents = Arrays.copyOf(parents, 2 * index);
            moveCounts = Arrays.copyOf(moveCounts, 2 * index);
        }
        parents[index] = parent;
        moveCounts[index] = (parent == NO_PARENT ? 0 : moveCounts[parent]) + (move == null ? 0 : 1);
        if (moveCounts[index] > Game.MAX_MOVES) {
            throw new BadInputException(Message.of("go.read.tooLong", Game.MAX_MOVES));
        }
        moves.add(move);
        properties.add(List.copyOf(nodeProperties));
        return index;
    }

    void setProperty(int index, SgfProperty property) {
        List<SgfProperty> updated = new ArrayList<>(properties.get(index));
        updated.removeIf(old -> old.id().equals(property.id()));
        updated.add(property);
        properties.set(index, updated);
    }

    int count() {
        return moves.size();
    }

    /** Builds the nodes in reverse order, so that a node's children exist before the node itself. */
    Game build(Size size) {
        @Nullable GameNode[] firstChild = new GameNode[count()];
        Map<Integer, List<GameNode>> laterChildren = new HashMap<>();
        for (int index = count() - 1; ; index--) {
            GameNode first = firstChild[index];
            List<GameNode> children = first == null ? List.of() : List.of(first);
            List<GameNode> later = laterChildren.isEmpty() ? null : laterChildren.remove(index);
            if (later != null) {
                later.addAll(children);
                Collections.reverse(later);
                children = later;
            }
            GameNode node = new GameNode(moves.get(index), properties.get(index), children);
            if (index == 0) {
                return new Game(size, node);
            }
            GameNode sibling = firstChild[parents[index]];
            if (sibling != null) {
                laterChildren
                        .computeIfAbsent(parents[index], parent -> new ArrayList<>())
                        .add(sibling);
            }
            firstChild[parents[index]] = node;
        }
    }
}
