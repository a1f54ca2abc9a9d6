package boardbench.latin.make;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.latin.Notation;
import boardbench.latin.Square;
import boardbench.latin.deduce.Difficulty;
import boardbench.latin.solve.Backtracker;
import boardbench.latin.solve.Candidates;
import boardbench.latin.solve.Outcome;
import boardbench.latin.solve.Plane;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Makes a puzzle by taking givens out of a random square, for as long as the level's own means can still solve it. */
public final class PuzzleMaker implements Generator<Square> {
    public static final Option.Pick DIFFICULTY = Option.pick("latin.option.difficulty", "easy", "medium", "hard");
    public static final Option.Flag FULL = new Option.Flag("latin.option.full", false);

    /** Up to this order, singles solve every square that has one completion. */
    private static final int ALWAYS_EASY = 4;

    /** A large square loses its givens in this many handfuls. */
    private static final int MOST_TRIES = 400;

    /** A given whose absence takes longer to settle stays. */
    private static final int DEAD_ENDS = 300;

    @Override
    public Size usualSize() {
        return new Size(6, 6);
    }

    @Override
    public List<Option> options() {
        return List.of(DIFFICULTY, FULL);
    }

    @Override
    public Optional<Square> generate(Size size, Choices choices, Random random, Budget budget)
            throws BadInputException {
        size.requireAtMost(Square.LARGEST_ORDER);
        int order = size.rows();
        Difficulty level = choices.constant(DIFFICULTY, Difficulty.class);
        if (size.columns() != order) {
            throw new BadInputException(Message.of("latin.make.square", size.rows(), size.columns()));
        }
        if (choices.isOn(FULL)) {
            return Optional.of(new Square(RandomSquare.of(order, random), Notation.NUMBERS));
        }
        if (level != Difficulty.EASY && order <= ALWAYS_EASY) {
            throw new BadInputException(Message.of("latin.make.none", order, level.title(), ALWAYS_EASY));
        }
        while (!budget.isSpent()) {
            budget.showTimeSpent();
            Grid puzzle = thinned(RandomSquare.of(order, random), level, random, budget);
            boolean tooEasy = level != Difficulty.EASY && yields(puzzle, level == Difficulty.HARD, budget);
            if (!tooEasy && !budget.isSpent()) {
                return Optional.of(new Square(puzzle, Notation.NUMBERS));
            }
        }
        return Optional.empty();
    }

    private static Grid thinned(Grid full, Difficulty level, Random random, Budget budget) {
        int order = full.rows();
        List<Cell> cells = new ArrayList<>(Square.blank(order, Notation.NUMBERS).blanks());
        Collections.shuffle(cells, random);
        int handful = (cells.size() + MOST_TRIES - 1) / MOST_TRIES;
        Grid puzzle = full;
        for (int first = 0; first < cells.size() && !budget.isSpent(); first += handful) {
            Grid fewer = puzzle;
            for (Cell cell : cells.subList(first, Math.min(cells.size(), first + handful))) {
                fewer = fewer.with(cell, Square.BLANK);
            }
            boolean solvable = level == Difficulty.HARD
                    ? Backtracker.find(new Candidates(fewer), full, DEAD_ENDS, budget)
                            .equals(Outcome.NONE)
                    : yields(fewer, level == Difficulty.MEDIUM, budget);
            puzzle = solvable ? fewer : puzzle;
        }
        return puzzle;
    }

    /** Whether singles complete a square, with or without the help of sets and fish. */
    private static boolean yields(Grid givens, boolean withSets, Budget budget) {
        Candidates candidates = new Candidates(givens);
        return (withSets ? Plane.filter(candidates, budget) : candidates.propagate()) && candidates.isComplete();
    }
}
