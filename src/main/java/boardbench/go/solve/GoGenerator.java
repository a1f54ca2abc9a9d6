package boardbench.go.solve;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.go.model.Game;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Generates a judge's input of random moves. By default, about a fifth of them repeat an earlier point. */
public final class GoGenerator implements Generator<Game> {
    private static final Option<Integer> MOVES = Option.integer("length", "go.option.length", 1, Game.MAX_MOVES, 100);

    @Override
    public Size defaultSize(OptionValues optionValues) {
        return Game.DEFAULT_SIZE;
    }

    @Override
    public boolean hasFixedSize() {
        return true;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(MOVES);
    }

    @Override
    public Optional<Game> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException {
        if (!size.equals(Game.DEFAULT_SIZE)) {
            throw new BadInputException(Message.of("go.write.judge"));
        }
        return Optional.of(randomGame(optionValues.get(MOVES), 0.1, random));
    }

    /** Makes a random game. Each move reuses an earlier move's point with the probability {@code repeatChance}. */
    public static Game randomGame(int moves, double repeatChance, Random random) {
        List<Cell> points = new ArrayList<>();
        while (points.size() < moves) {
            points.add(
                    !points.isEmpty() && random.nextDouble() < repeatChance
                            ? points.get(random.nextInt(points.size()))
                            : new Cell(random.nextInt(Game.DEFAULT_SIDE), random.nextInt(Game.DEFAULT_SIDE)));
        }
        return Game.of(points);
    }
}
