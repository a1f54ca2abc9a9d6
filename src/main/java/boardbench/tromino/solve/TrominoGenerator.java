package boardbench.tromino.solve;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Generator;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Generates a board that can be tiled, or on request one that cannot. If the area requires a hole, its position is random. */
public final class TrominoGenerator implements Generator<TrominoBoard> {
    public static final Option<Boolean> NO_TILING = Option.flag("impossible", "tromino.option.impossible", false);

    /** On a wider board, it does not matter where the hole is. */
    private static final int MAX_WIDTH_WITH_BAD_HOLES = 5;

    @Override
    public List<Option<?>> options() {
        return List.of(NO_TILING);
    }

    @Override
    public Size defaultSize(OptionValues optionValues) {
        return new Size(8, 8);
    }

    @Override
    public Optional<TrominoBoard> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException {
        int rows = size.rows();
        int columns = size.columns();
        boolean hasHole = (long) rows * columns % 3 != 0;
        size.requireMaxSide(TrominoBoard.maxSide(rows, columns, hasHole));
        if (optionValues.get(NO_TILING)) {
            return Optional.of(withoutTiling(rows, columns, hasHole, random));
        }
        while (true) {
            TrominoBoard board = new TrominoBoard(
                    rows, columns, hasHole ? new Cell(random.nextInt(rows), random.nextInt(columns)) : null);
            NoTilingReason reason = NoTilingReason.of(board);
            if (reason == null) {
                return Optional.of(board);
            }
            if (!reason.dependsOnHole()) {
                throw new BadInputException(Message.of("tromino.generate.none", rows, columns, reason.message(board)));
            }
        }
    }

    private static TrominoBoard withoutTiling(int rows, int columns, boolean hasHole, Random random)
            throws BadInputException {
        TrominoBoard board = new TrominoBoard(
                rows, columns, hasHole ? new Cell(random.nextInt(rows), random.nextInt(columns)) : null);
        if (NoTilingReason.of(board) != null) {
            return board;
        }
        List<Cell> holes = new ArrayList<>();
        if (hasHole && Math.min(rows, columns) <= MAX_WIDTH_WITH_BAD_HOLES) {
            new CellRange(0, 0, rows, columns).forEach((row, column) -> holes.add(new Cell(row, column)));
            holes.removeIf(hole -> NoTilingReason.of(rows, columns, hole) == null);
        }
        if (holes.isEmpty()) {
            throw new BadInputException(Message.of("tromino.generate.always", rows, columns));
        }
        return new TrominoBoard(rows, columns, holes.get(random.nextInt(holes.size())));
    }

    /** Two boards are written together, because two rectangles that are written one by one read as a single board. */
    @Override
    public Optional<Batch<TrominoBoard>> generateBatch(Request<TrominoBoard> request, Random random)
            throws BadInputException {
        if (request.number() != 2) {
            return Optional.empty();
        }
        Size size = request.size() == null ? defaultSize(request.optionValues()) : request.size();
        List<TrominoBoard> boards = new ArrayList<>();
        while (boards.size() < 2) {
            TrominoBoard board = generate(size, request.optionValues(), random, TaskMonitor.unlimited())
                    .orElseThrow();
            request.format().requireWritable(board);
            boards.add(board);
        }
        return Optional.of(Batch.of(boards, request.format()));
    }
}
