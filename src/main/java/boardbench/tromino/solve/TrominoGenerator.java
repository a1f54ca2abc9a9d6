package boardbench.tromino.solve;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.Generator;
import boardbench.puzzle.OptionValues;
import boardbench.tromino.model.TrominoBoard;
import java.util.Optional;
import java.util.Random;

/** Makes a board that can be tiled, with its hole, if it needs one, at random. */
public final class TrominoGenerator implements Generator<TrominoBoard> {
    @Override
    public Size defaultSize() {
        return new Size(8, 8);
    }

    @Override
    public Optional<TrominoBoard> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException {
        int rows = size.rows();
        int columns = size.columns();
        boolean holed = (long) rows * columns % 3 != 0;
        size.requireMaxSide(TrominoBoard.longestSide(rows, columns, holed));
        while (true) {
            TrominoBoard board = new TrominoBoard(
                    rows, columns, holed ? new Cell(random.nextInt(rows), random.nextInt(columns)) : null);
            NoTilingReason obstacle = NoTilingReason.of(board);
            if (obstacle == null) {
                return Optional.of(board);
            }
            if (!obstacle.dependsOnHole()) {
                throw new BadInputException(Message.of("tromino.generate.none", rows, columns, obstacle.reason(board)));
            }
        }
    }
}
