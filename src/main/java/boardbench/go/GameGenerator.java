package boardbench.go;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.go.record.Game;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Makes a judge's input: random moves, about a fifth of them on a point that was played before. */
final class GameGenerator implements Generator<Game> {
    private static final Option.Whole MOVES = new Option.Whole("go.option.length", 1, Game.MOST_MOVES, 100);

    @Override
    public Size usualSize() {
        return Game.USUAL_SIZE;
    }

    @Override
    public List<Option> options() {
        return List.of(MOVES);
    }

    @Override
    public Optional<Game> generate(Size size, Choices choices, Random random, Budget budget) throws BadInputException {
        if (!size.equals(Game.USUAL_SIZE)) {
            throw new BadInputException(Message.of("go.write.judge"));
        }
        return Optional.of(game(choices.number(MOVES), 0.1, random));
    }

    /** A game in which each move has the chance {@code again} of going deliberately to an earlier one's point. */
    static Game game(int moves, double again, Random random) {
        List<Cell> points = new ArrayList<>();
        while (points.size() < moves) {
            points.add(
                    !points.isEmpty() && random.nextDouble() < again
                            ? points.get(random.nextInt(points.size()))
                            : new Cell(random.nextInt(Game.USUAL_SIDE), random.nextInt(Game.USUAL_SIDE)));
        }
        return Game.of(points);
    }
}
