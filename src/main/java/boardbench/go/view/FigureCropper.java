package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the part of a board that a figure shows. */
public final class FigureCropper {
    private FigureCropper() {}

    public static CellRange whole(Size size) {
        return new CellRange(0, 0, size.rows(), size.columns());
    }

    /**
     * Returns the bounding box of the points plus a margin, or the whole board if there are no points. The box extends
     * to an edge of the board that is within twice the margin.
     */
    public static CellRange around(List<Cell> points, int margin, Size size) {
        if (points.isEmpty()) {
            return whole(size);
        }
        IntSummaryStatistics rows = points.stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics columns = points.stream().mapToInt(Cell::column).summaryStatistics();
        return new CellRange(
                start(rows.getMin(), margin),
                start(columns.getMin(), margin),
                size.rows() - start(size.rows() - 1 - rows.getMax(), margin),
                size.columns() - start(size.columns() - 1 - columns.getMax(), margin));
    }

    /** Returns the part of the board that holds every stone and mark of a game, so that it suits each of its lines. */
    public static CellRange aroundAllVariations(Game game) {
        Set<Cell> points = new HashSet<>();
        Deque<GameNode> pending = new ArrayDeque<>(List.of(game.root()));
        while (!pending.isEmpty()) {
            GameNode node = pending.pop();
            Optional.ofNullable(node.move()).map(Move::point).ifPresent(points::add);
            if (!node.properties().isEmpty()) {
                Stream.of("AB", "AW").forEach(id -> points.addAll(SgfPoints.parseList(node.values(id), game.size())));
                points.addAll(NodeMarks.of(node, game.size()).keySet());
            }
            pending.addAll(node.children());
        }
        return around(List.copyOf(points), 2, game.size());
    }

    private static int start(int first, int margin) {
        return first <= 2 * margin ? 0 : first - margin;
    }

    /** Returns a quarter of the board, extended a little past the centre lines. */
    static CellRange corner(boolean top, boolean left, Size size) {
        int rows = Math.min(size.rows(), size.rows() / 2 + 2);
        int columns = Math.min(size.columns(), size.columns() / 2 + 2);
        return new CellRange(
                top ? 0 : size.rows() - rows,
                left ? 0 : size.columns() - columns,
                top ? rows : size.rows(),
                left ? columns : size.columns());
    }
}
