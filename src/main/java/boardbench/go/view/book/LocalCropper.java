package boardbench.go.view.book;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.go.view.FigureCropper;
import boardbench.go.view.Markup;
import boardbench.option.IntRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Crops a board to the position around some moves and marks, so that a reader can judge them and find their place. A crop
 * has an edge of the board and a few other stones, and it cuts no group.
 */
final class LocalCropper {
    private static final int MARGIN = 2;
    private static final int MIN_SIDE = 7;

    /** The number of other stones that a crop shows at least, if the board has them. */
    private static final int MIN_OTHER_STONES = 2;

    /** A crop reaches an edge of the board that is no more lines away than this. */
    private static final int NEAR_EDGE = 3;

    private final Size size;
    private final Position position;
    private final boolean joinsDiagonals;
    private final List<Cell> stones;

    private LocalCropper(Position position, boolean joinsDiagonals) {
        this.position = position;
        this.joinsDiagonals = joinsDiagonals;
        size = position.size();
        stones = position.points().stream()
                .filter(point -> position.at(point) != null)
                .toList();
    }

    /** Returns the crop for the moves, setup stones and marks of some steps. Diagonal neighbours count as one group. */
    static CellRange aroundSteps(Replay replay, IntRange steps) {
        GameLine line = replay.line();
        Size size = line.game().size();
        List<Cell> points = new ArrayList<>();
        for (int step = steps.first(); step <= steps.last(); step++) {
            GameNode node = line.node(step);
            Optional.ofNullable(node.move()).map(Move::point).ifPresent(points::add);
            if (!node.properties().isEmpty()) {
                Stream.of("AB", "AW", "AE").forEach(id -> points.addAll(SgfPoints.parseList(node.values(id), size)));
                points.addAll(Markup.at(line, step).points());
            }
        }
        return new LocalCropper(replay.positionAfter(steps.first() - 1), true).crop(points);
    }

    /** Returns a smaller crop, for marks whose whole figure is printed too. Only solidly connected stones are a group. */
    static CellRange aroundMarks(List<Cell> points, Position position) {
        return new LocalCropper(position, false).crop(points);
    }

    private CellRange crop(List<Cell> points) {
        CellRange area = withWholeGroups(FigureCropper.around(points, MARGIN, size));
        while (stones.size() - outside(area).size() < Math.min(MIN_OTHER_STONES, stones.size())) {
            Cell nearest = Collections.min(outside(area), Comparator.comparingDouble(stone -> distance(stone, points)));
            area = withWholeGroups(union(area, FigureCropper.around(List.of(nearest), 1, size)));
        }
        // The liberties of the outermost stones are shown wherever that cuts no other group.
        List<Cell> inside = new ArrayList<>(stones);
        inside.removeAll(new HashSet<>(outside(area)));

        for (Cell stone : inside) {
            CellRange wider = withEdges(union(area, FigureCropper.around(List.of(stone), 1, size)));
            area = withWholeGroups(wider).equals(wider) ? wider : area;
        }
        return area;
    }

    private static double distance(Cell stone, List<Cell> points) {
        return points.stream()
                .mapToDouble(point -> Math.hypot(point.row() - stone.row(), point.column() - stone.column()))
                .min()
                .orElseThrow();
    }

    private List<Cell> outside(CellRange area) {
        return stones.stream()
                .filter(stone -> !area.intersects(stone.row(), stone.column(), 1, 1))
                .toList();
    }

    private CellRange withWholeGroups(CellRange start) {
        CellRange area = withEdges(start);
        List<Cell> cutOff = outside(area).stream()
                .filter(stone -> continuesGroupIn(area, stone))
                .toList();
        return cutOff.isEmpty() ? area : withWholeGroups(union(area, FigureCropper.around(cutOff, 0, size)));
    }

    private boolean continuesGroupIn(CellRange area, Cell stone) {
        for (int row = stone.row() - 1; row <= stone.row() + 1; row++) {
            for (int column = stone.column() - 1; column <= stone.column() + 1; column++) {
                boolean adjacent = joinsDiagonals || row == stone.row() || column == stone.column();
                if (adjacent && area.intersects(row, column, 1, 1) && position.at(row, column) == position.at(stone)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Extends an area to the nearest edge of the board, to any other that is near, and to the smallest size. */
    private CellRange withEdges(CellRange area) {
        int nearest = Math.min(
                Math.min(area.top(), area.left()),
                Math.min(size.rows() - area.bottom(), size.columns() - area.right()));
        int reach = Math.max(NEAR_EDGE, nearest);
        IntRange rows = extended(area.top(), area.bottom(), size.rows(), reach);
        IntRange columns = extended(area.left(), area.right(), size.columns(), reach);
        CellRange wider = new CellRange(rows.first(), columns.first(), rows.last() + 1, columns.last() + 1);
        return wider.equals(area) ? area : withEdges(wider);
    }

    /** Extends a span of lines, whose end is exclusive. */
    private static IntRange extended(int start, int end, int side, int reach) {
        int growth = end - start < MIN_SIDE ? 1 : 0;
        return new IntRange(start <= reach ? 0 : start - growth, (side - end <= reach ? side : end + growth) - 1);
    }

    private static CellRange union(CellRange one, CellRange other) {
        return new CellRange(
                Math.min(one.top(), other.top()),
                Math.min(one.left(), other.left()),
                Math.max(one.bottom(), other.bottom()),
                Math.max(one.right(), other.right()));
    }
}
