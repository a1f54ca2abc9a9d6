package boardbench.go.io;

import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Writes a game as SGF FF[4]. Nodes with only a move share a line, and every other node starts a new line, which keeps
 * diffs short.
 */
final class SgfWriter {
    private static final int MOVES_PER_LINE = 12;

    /** A marker on the stack that stands for the parenthesis closing a variation. It is compared by identity. */
    private static final GameNode END_OF_VARIATION = GameNode.EMPTY.withMove(null);

    private SgfWriter() {}

    static String toSgf(Game game) {
        Size size = game.size();
        StringBuilder sgf = new StringBuilder("(;FF[4]GM[1]CA[UTF-8]SZ[").append(size.columns());
        sgf.append(size.rows() == size.columns() ? "" : ":" + size.rows()).append(']');
        Deque<GameNode> pending = new ArrayDeque<>(List.of(END_OF_VARIATION));
        appendLine(game.root(), sgf, pending);
        while (!pending.isEmpty()) {
            GameNode node = pending.pop();
            if (node.equals(END_OF_VARIATION)) {
                sgf.append(')');
            } else {
                pending.push(END_OF_VARIATION);
                appendLine(node, sgf.append("\n(;"), pending);
            }
        }
        return sgf.append('\n').toString();
    }

    /**
     * Appends nodes up to the next branch point, and pushes that node's children onto {@code pending}. The caller has
     * already written the first node's semicolon.
     */
    private static void appendLine(GameNode first, StringBuilder sgf, Deque<GameNode> pending) {
        GameNode node = first;
        int movesOnLine = 0;
        appendNode(node, sgf);
        while (node.children().size() == 1) {
            boolean moveOnly = node.move() != null && node.properties().isEmpty();
            node = node.children().get(0);
            movesOnLine = moveOnly && node.properties().isEmpty() ? (movesOnLine + 1) % MOVES_PER_LINE : 0;
            appendNode(node, sgf.append(movesOnLine == 0 ? "\n;" : ";"));
        }
        for (int i = node.children().size() - 1; i >= 0; i--) {
            pending.push(node.children().get(i));
        }
    }

    private static void appendNode(GameNode node, StringBuilder sgf) {
        Move move = node.move();
        if (move != null) {
            Cell point = move.point();
            sgf.append(move.colour() == StoneColour.BLACK ? "B[" : "W[")
                    .append(point == null ? "" : SgfPoints.format(point))
                    .append(']');
        }
        for (SgfProperty property : node.properties()) {
            sgf.append(property.id());
            property.values().forEach(value -> sgf.append('[').append(value).append(']'));
        }
    }
}
