package boardbench.latin.solve.generate;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.solve.search.AllDifferentFilter;
import boardbench.latin.solve.search.Backtracker;
import boardbench.latin.solve.search.Candidates;
import boardbench.latin.solve.search.SearchResult;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Makes a puzzle by taking givens out of a random square, for as long as the level's own means can still solve it. */
public final class LatinGenerator implements Generator<LatinSquare> {
    public static final Option.Choice DIFFICULTY = Option.choice("latin.option.difficulty", "easy", "medium", "hard");
    public static final Option.Flag FULL = new Option.Flag("latin.option.full", false);

    /** Up to this order, singles solve every square that has one completion. */
    private static final int ALWAYS_EASY = 4;

    /** A large square loses its givens in this many handfuls. */
    private static final int MAX_TRIES = 400;

    /** A given whose absence takes longer to settle stays. */
    private static final int DEAD_ENDS = 300;

    @Override
    public Size defaultSize() {
        return new Size(6, 6);
    }

    @Override
    public List<Option> options() {
        return List.of(DIFFICULTY, FULL);
    }

    @Override
    public Optional<LatinSquare> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException {
        size.requireMaxSide(LatinSquare.MAX_ORDER);
        int order = size.rows();
        Difficulty level = optionValues.constant(DIFFICULTY, Difficulty.class);
        if (size.columns() != order) {
            throw new BadInputException(Message.of("latin.make.square", size.rows(), size.columns()));
        }
        if (optionValues.isOn(FULL)) {
            return Optional.of(new LatinSquare(RandomSquareSampler.of(order, random), Notation.NUMBERS));
        }
        if (level != Difficulty.EASY && order <= ALWAYS_EASY) {
            throw new BadInputException(Message.of("latin.make.none", order, level.title(), ALWAYS_EASY));
        }
        while (!monitor.shouldStop()) {
            monitor.reportElapsedTime();
            Grid puzzle = thinned(RandomSquareSampler.of(order, random), level, random, monitor);
            boolean tooEasy = level != Difficulty.EASY && yields(puzzle, level == Difficulty.HARD, monitor);
            if (!tooEasy && !monitor.shouldStop()) {
                return Optional.of(new LatinSquare(puzzle, Notation.NUMBERS));
            }
        }
        return Optional.empty();
    }

    private static Grid thinned(Grid full, Difficulty level, Random random, TaskMonitor monitor) {
        int order = full.rows();
        List<Cell> cells =
                new ArrayList<>(LatinSquare.blank(order, Notation.NUMBERS).blanks());
        Collections.shuffle(cells, random);
        int handful = (cells.size() + MAX_TRIES - 1) / MAX_TRIES;
        Grid puzzle = full;
        for (int first = 0; first < cells.size() && !monitor.shouldStop(); first += handful) {
            Grid fewer = puzzle;
            for (Cell cell : cells.subList(first, Math.min(cells.size(), first + handful))) {
                fewer = fewer.with(cell, LatinSquare.BLANK);
            }
            boolean solvable = level == Difficulty.HARD
                    ? Backtracker.find(new Candidates(fewer), full, DEAD_ENDS, monitor)
                            .equals(SearchResult.NONE)
                    : yields(fewer, level == Difficulty.MEDIUM, monitor);
            puzzle = solvable ? fewer : puzzle;
        }
        return puzzle;
    }

    /** Whether singles complete a square, with or without the help of sets and fish. */
    private static boolean yields(Grid givens, boolean withSets, TaskMonitor monitor) {
        Candidates candidates = new Candidates(givens);
        return (withSets ? AllDifferentFilter.filter(candidates, monitor) : candidates.propagate())
                && candidates.isComplete();
    }
}
