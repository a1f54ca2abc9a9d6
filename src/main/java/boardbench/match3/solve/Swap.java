package boardbench.match3.solve;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.match3.model.Match3Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An exchange of two neighbouring tiles that puts one of them in a run, and what its whole cascade clears without refill. */
public record Swap(Cell from, Cell to, int clearedCount) {
    /** On larger boards, swaps are not ranked. */
    private static final int MAX_RANKED_CELLS = 10_000;

    public static boolean canRank(Match3Board board) {
        return board.rows() * board.columns() <= MAX_RANKED_CELLS;
    }

    /** All swaps, best first and otherwise in reading order; nothing if the budget runs out. */
    public static Optional<List<Swap>> ranked(Match3Board board, TaskMonitor monitor) {
        CascadeSimulator simulator = new CascadeSimulator(board);
        List<Swap> swaps = new ArrayList<>();
        for (int row = 0; row < board.rows(); row++) {
            for (int way = 0; way < 2 * board.columns(); way++) {
                if (simulator.canSwap(row, way / 2, way % 2 == 1)) {
                    if (monitor.shouldStop()) {
                        return Optional.empty();
                    }
                    Cell from = new Cell(row, way / 2);
                    Cell to = new Cell(row + way % 2, way / 2 + 1 - way % 2);
                    swaps.add(new Swap(from, to, simulator.trySwap(from, to)));
                }
            }
        }
        swaps.sort(Comparator.comparingInt(Swap::clearedCount).reversed());
        return Optional.of(swaps);
    }

    public static boolean exists(Match3Board board) {
        CascadeSimulator simulator = new CascadeSimulator(board);
        return IntStream.range(0, 2 * board.rows() * board.columns())
                .anyMatch(way -> simulator.canSwap(way / 2 / board.columns(), way / 2 % board.columns(), way % 2 == 1));
    }

    /** Whether exchanging two neighbours is a swap. */
    public static boolean isValid(Match3Board board, Cell a, Cell b) {
        return a.neighbours().contains(b)
                && new CascadeSimulator(board)
                        .canSwap(
                                Math.min(a.row(), b.row()), Math.min(a.column(), b.column()), a.column() == b.column());
    }
}
