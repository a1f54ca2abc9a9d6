package boardbench.tromino.solve;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.Generator;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Generates a board that can be tiled. If the area requires a hole, its position is random. */
public final class TrominoGenerator implements Generator<TrominoBoard> {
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
        return Optional.of(new Batch<>(boards, out -> request.format().write(boards, out), false, null));
    }
}
