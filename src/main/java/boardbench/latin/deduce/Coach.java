package boardbench.latin.deduce;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.latin.Square;
import boardbench.latin.solve.Outcome;
import boardbench.latin.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Helps a user who is solving by hand. */
public final class Coach {
    private Coach() {}

    /**
     * The entries that rule out every completion, in reading order; nothing if time runs out or the givens have none.
     * Each is judged together with the sound entries before it.
     */
    public static Optional<List<Cell>> mistakes(Square square, Budget budget) {
        Grid completion =
                complete(new Square(square.grid(), square.notation()), budget).completion();
        Square sound = new Square(square.grid(), square.notation());
        List<Cell> wrong = new ArrayList<>();
        for (Cell cell : square.blanks()) {
            Integer entry = square.attempt().entries().get(cell);
            if (entry == null || completion == null) {
                continue;
            }
            Outcome outcome = completion.get(cell) == entry
                    ? Outcome.found(completion)
                    : complete(sound.with(cell, entry), budget);
            if (!outcome.isDecided()) {
                return Optional.empty();
            } else if (outcome.completion() == null) {
                wrong.add(cell);
            } else {
                completion = outcome.completion();
                sound = sound.with(cell, entry);
            }
        }
        return completion == null ? Optional.empty() : Optional.of(wrong);
    }

    private static Outcome complete(Square square, Budget budget) {
        return square.clashes().isEmpty() ? Solver.complete(square.grid(), budget) : Outcome.NONE;
    }

    /** The deductions from the givens and entries up to the next symbol; none if no rule finds one. */
    public static List<Step> hint(Square square, Budget budget) {
        Deducer deducer = new Deducer(square.played().grid(), square.notation());
        List<Step> steps = new ArrayList<>();
        for (Optional<Step> step = deducer.next(budget); step.isPresent(); step = deducer.next(budget)) {
            steps.add(step.get());
            if (!step.get().placed().isEmpty()) {
                return steps;
            }
        }
        return List.of();
    }
}
