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
import boardbench.option.OptionValues;
import boardbench.puzzle.Generator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Makes a puzzle by removing givens from a random square while the rules of its difficulty can still solve it. */
public final class LatinPuzzleGenerator implements Generator<LatinSquare> {

    /** Up to this order, singles solve every square that has one completion. */
    private static final int MAX_ALWAYS_EASY_ORDER = 4;

    /** Givens are removed in at most this many batches, so a large square loses several at a time. */
    private static final int MAX_BATCHES = 400;

    /** A given is kept if proving the puzzle unique without it takes more dead ends than this. */
    private static final int MAX_DEAD_ENDS = 300;

    @Override
    public Size defaultSize(OptionValues optionValues) {
        return new Size(6, 6);
    }

    @Override
    public Optional<LatinSquare> generate(Size size, OptionValues optionValues, Random random, TaskMonitor monitor)
            throws BadInputException {
        int order = orderOf(size);
        Difficulty difficulty = optionValues.get(GeneratorOptions.DIFFICULTY);

        if (optionValues.get(GeneratorOptions.FULL)) {
            return Optional.of(new LatinSquare(RandomSquareSampler.sample(order, random), Notation.NUMBERS));
        }
        if (!exists(order, difficulty, optionValues.get(GeneratorOptions.SYMMETRIC))) {
            String key = order <= MAX_ALWAYS_EASY_ORDER ? "latin.make.none" : "latin.make.noneSymmetric";
            throw new BadInputException(Message.of(key, order, difficulty.title(), MAX_ALWAYS_EASY_ORDER));
        }
        while (!monitor.shouldStop()) {
            monitor.reportElapsedTime();
            Grid puzzle = removeGivens(
                    RandomSquareSampler.sample(order, random),
                    difficulty,
                    optionValues.get(GeneratorOptions.SYMMETRIC),
                    random,
                    monitor);
            boolean tooEasy = difficulty.compareTo(Difficulty.EASY) > 0
                    && isSolvedByFiltering(puzzle, difficulty == Difficulty.HARD, monitor);
            if (!tooEasy && !monitor.shouldStop()) {
                return Optional.of(new LatinSquare(puzzle, Notation.NUMBERS));
            }
        }
        return Optional.empty();
    }

    /** Throws unless a Latin square can have the size. */
    public static int orderOf(Size size) throws BadInputException {
        size.requireMaxSide(LatinSquare.MAX_ORDER);
        if (size.columns() != size.rows()) {
            throw new BadInputException(Message.of("latin.make.square", size.rows(), size.columns()));
        }
        return size.rows();
    }

    /** Whether there is such a puzzle. Trying all symmetric puzzles of order 5 shows that none of them is medium. */
    public static boolean exists(int order, Difficulty difficulty, boolean symmetric) {
        if (symmetric && order == 5 && difficulty == Difficulty.MEDIUM) {
            return false;
        }
        return order > MAX_ALWAYS_EASY_ORDER || difficulty.compareTo(Difficulty.EASY) <= 0;
    }

    /** With {@code symmetric}, each given is removed together with the one that a half turn of the square puts there. */
    private static Grid removeGivens(
            Grid full, Difficulty difficulty, boolean symmetric, Random random, TaskMonitor monitor) {
        int order = full.rows();
        List<Cell> cells =
                new ArrayList<>(LatinSquare.blank(order, Notation.NUMBERS).blanks());
        if (symmetric) {
            cells.subList((cells.size() + 1) / 2, cells.size()).clear();
        }
        Collections.shuffle(cells, random);
        int batchSize = (cells.size() + MAX_BATCHES - 1) / MAX_BATCHES;
        Grid puzzle = full;
        for (int first = 0; first < cells.size() && !monitor.shouldStop(); first += batchSize) {
            Grid reduced = puzzle;
            for (Cell cell : cells.subList(first, Math.min(cells.size(), first + batchSize))) {
                reduced = reduced.with(cell, LatinSquare.BLANK);
                if (symmetric) {
                    reduced = reduced.with(
                            new Cell(order - 1 - cell.row(), order - 1 - cell.column()), LatinSquare.BLANK);
                }
            }
            boolean solvable = switch (difficulty) {
                case GENTLE -> Difficulty.isGentle(new LatinSquare(reduced, Notation.NUMBERS));
                case EASY, MEDIUM -> isSolvedByFiltering(reduced, difficulty == Difficulty.MEDIUM, monitor);
                case HARD ->
                    Backtracker.find(new Candidates(reduced), full, MAX_DEAD_ENDS, monitor)
                            .equals(SearchResult.NONE);
            };
            puzzle = solvable ? reduced : puzzle;
        }
        return puzzle;
    }

    /** Whether singles complete a square, with or without the help of sets and fish. */
    private static boolean isSolvedByFiltering(Grid givens, boolean withSets, TaskMonitor monitor) {
        Candidates candidates = new Candidates(givens);
        return (withSets ? AllDifferentFilter.filter(candidates, monitor) : candidates.propagate())
                && candidates.isComplete();
    }
}
