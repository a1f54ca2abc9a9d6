package boardbench.latin;

import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.latin.deduce.Deducer;
import boardbench.latin.deduce.Reasoning;
import boardbench.latin.deduce.Rule;
import boardbench.latin.deduce.Step;
import boardbench.latin.solve.Candidates;
import boardbench.latin.solve.Outcome;
import boardbench.latin.solve.Plane;
import boardbench.latin.solve.Solver;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Still;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What became of a square.
 *
 * @param full the completion, if there is one
 * @param wholeGrid whether the answer is the whole square even for a single {@code ?}
 * @param steps works out the steps when they are wanted
 */
record Completion(Square givens, @Nullable Grid full, Verdict verdict, boolean wholeGrid, Supplier<List<Step>> steps)
        implements Solution {
    /** Above this order, an edit is only filtered until the user asks for more. */
    static final int LARGEST_LIVE = 30;

    /** Just the answer. The missing-letter question needs no solver, and loads none. */
    static Completion of(Square givens, boolean wholeGrid, Budget budget) {
        List<Cell> blanks = givens.blanks();
        if (!givens.clashes().isEmpty()) {
            return explained(givens, wholeGrid, budget);
        }
        if (blanks.size() <= 1) {
            MissingSymbol missing = new MissingSymbol(givens, blanks);
            return new Completion(givens, missing.full(), missing.verdict(), wholeGrid, missing);
        }
        Outcome outcome = Solver.complete(givens.grid(), budget);
        Verdict verdict =
                Verdict.solved(Message.of("latin.verdict.completed"), Message.of("latin.verdict.completed.detail"));
        if (outcome.completion() == null) {
            verdict = outcome.isDecided()
                    ? Verdict.impossible(Message.of("latin.verdict.none"), reason(givens, budget))
                    : Verdict.undecided();
        }
        return new Completion(givens, outcome.completion(), verdict, wholeGrid, List::of);
    }

    /** Why there is no completion, if singles, sets and fish can show it. */
    private static Message reason(Square givens, Budget budget) {
        Deducer deducer = new Deducer(givens.grid(), givens.notation());
        boolean forced = false;
        for (Optional<Step> step = deducer.next(budget);
                step.isPresent() && step.get().rule() != Rule.TRIAL;
                step = deducer.next(budget)) {
            if (step.get().rule() == Rule.CONTRADICTION) {
                return forced
                        ? Message.of("latin.lack.later", step.get().title())
                        : step.get().title();
            }
            forced = true;
        }
        return Message.of("latin.verdict.none.searched");
    }

    /** The answer with its steps, and with whether it is the only one. */
    static Completion explained(Square givens, boolean wholeGrid, Budget budget) {
        if (givens.blanks().size() <= 1 && givens.clashes().isEmpty()) {
            return of(givens, wholeGrid, budget);
        }
        Reasoning reasoning = Reasoning.of(givens, budget);
        return new Completion(
                givens,
                reasoning.completion(),
                reasoning.verdict(givens.blanks().size()),
                wholeGrid,
                reasoning::steps);
    }

    /** What an edit is answered with: everything, unless the square is large and filtering does not settle it. */
    static Completion live(Square givens, boolean wholeGrid, Budget budget) {
        if (givens.order() <= LARGEST_LIVE || !givens.clashes().isEmpty()) {
            return explained(givens, wholeGrid, budget);
        }
        Candidates candidates = new Candidates(givens.grid());
        if (!Plane.filter(candidates, budget) || candidates.isComplete()) {
            return explained(givens, wholeGrid, budget);
        }
        Message detail = Message.of(
                "latin.verdict.filtered.detail",
                givens.blanks().size() - candidates.open(),
                givens.blanks().size());
        return new Completion(
                givens,
                null,
                new Verdict(Verdict.Kind.UNDECIDED, Message.of("latin.verdict.filtered"), detail),
                wholeGrid,
                List::of);
    }

    @Override
    public void write(Sink out) throws IOException {
        if (full == null) {
            return;
        }
        List<Cell> blanks = givens.blanks();
        if (asksForOne(givens, wholeGrid)) {
            out.field(givens.name(full.get(blanks.get(0)))).endLine();
        } else {
            SquareFormat.writeRows(
                    new Square(full, givens.notation()), givens.notation().compact(), out);
        }
    }

    /** Whether the answer is just the missing symbol. */
    static boolean asksForOne(Square givens, boolean wholeGrid) {
        return givens.blanks().size() == 1 && givens.notation().asks() && !wholeGrid;
    }

    @Override
    public Trace trace(Choices view) {
        if (givens.attempt().playing() && !view.isOn(Latin.REVEAL)) {
            return new Still(SquarePicture.inPlay(givens), Message.of("latin.step.start"));
        }
        return new SquareTrace(givens, steps.get());
    }
}
