package boardbench.tromino;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Generator;
import boardbench.tromino.solve.Obstacle;
import java.util.Optional;
import java.util.Random;

/** Makes a board that can be tiled, with its hole, if it needs one, at random. */
final class FloorGenerator implements Generator<Floor> {
    @Override
    public Size usualSize() {
        return new Size(8, 8);
    }

    @Override
    public Optional<Floor> generate(Size size, Choices choices, Random random, Budget budget) throws BadInputException {
        int rows = size.rows();
        int columns = size.columns();
        boolean holed = (long) rows * columns % 3 != 0;
        size.requireAtMost(Floor.longestSide(rows, columns, holed));
        while (true) {
            Floor floor =
                    new Floor(rows, columns, holed ? new Cell(random.nextInt(rows), random.nextInt(columns)) : null);
            Obstacle obstacle = Obstacle.of(floor);
            if (obstacle == null) {
                return Optional.of(floor);
            }
            if (!obstacle.dependsOnHole()) {
                throw new BadInputException(Message.of("tromino.generate.none", rows, columns, obstacle.reason(floor)));
            }
        }
    }
}
