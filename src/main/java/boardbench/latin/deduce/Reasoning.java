package boardbench.latin.deduce;

import boardbench.board.Budget;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.latin.Square;
import boardbench.latin.solve.Outcome;
import boardbench.latin.solve.Solver;
import boardbench.latin.solve.Triple;
import boardbench.puzzle.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that can be said of a square: its steps, and how many completions it has.
 *
 * @param completion one of them, if any is known
 */
public record Reasoning(
        Status status, List<Step> steps, @Nullable Grid completion) {
    /** How many completions there are. */
    public enum Status {
        UNIQUE,
        SEVERAL,
        NONE,
        UNDECIDED
    }

    /** Deduces as far as the rules go, and searches from there. */
    public static Reasoning of(Square square, Budget budget) {
        List<Step> steps = new ArrayList<>(Deducer.clashes(square));
        if (!steps.isEmpty()) {
            return new Reasoning(Status.NONE, steps, null);
        }
        Deducer deducer = new Deducer(square.grid(), square.notation());
        for (Optional<Step> step = deducer.next(budget);
                step.isPresent();
                step = budget.isSpent() ? Optional.empty() : deducer.next(budget)) {
            steps.add(step.get());
        }
        if (deducer.isComplete()) {
            return new Reasoning(Status.UNIQUE, steps, deducer.grid());
        }
        if (!steps.isEmpty() && steps.get(steps.size() - 1).rule() == Rule.CONTRADICTION) {
            return new Reasoning(Status.NONE, steps, null);
        }
        return searched(square.grid(), deducer.grid(), steps, budget);
    }

    /** The search starts from the givens, so that it finds the completion that {@code solve} prints. */
    private static Reasoning searched(Grid givens, Grid deduced, List<Step> steps, Budget budget) {
        Outcome first = budget.isSpent() ? Outcome.UNDECIDED : Solver.complete(givens, budget);
        Grid full = first.completion();
        if (full == null) {
            if (first.isDecided()) {
                steps.add(Step.saying(
                        Rule.SEARCH,
                        Message.of("latin.verdict.none.searched"),
                        Message.of("latin.step.none"),
                        List.of(),
                        List.of()));
            }
            return new Reasoning(first.isDecided() ? Status.NONE : Status.UNDECIDED, steps, null);
        }
        Outcome second = Solver.another(deduced, full, budget);
        Grid other = second.completion();
        if (other != null) {
            List<Integer> these = differences(full, other);
            List<Integer> both = Stream.concat(these.stream(), differences(other, full).stream())
                    .toList();
            steps.add(Step.saying(
                            Rule.REMARK,
                            Message.of("latin.step.several.title"),
                            Message.of("latin.step.several", these.size()),
                            List.of(),
                            these.stream().map(Triple::cell).toList())
                    .supposing(both));
        }
        Status status = other != null ? Status.SEVERAL : second.isDecided() ? Status.UNIQUE : Status.UNDECIDED;
        List<Integer> rest = differences(full, deduced);
        Message sentence =
                Message.of(status == Status.UNIQUE ? "latin.step.searched.unique" : "latin.step.searched", rest.size());
        steps.add(Step.saying(
                        Rule.SEARCH,
                        Message.of("latin.step.searched.title", rest.size()),
                        sentence,
                        List.of(),
                        List.of())
                .placing(rest));
        return new Reasoning(status, steps, full);
    }

    /** The triples of a full square that another grid does not have. */
    public static List<Integer> differences(Grid full, Grid other) {
        int order = full.rows();
        return IntStream.range(0, order * order)
                .filter(cell -> full.get(cell / order, cell % order) != other.get(cell / order, cell % order))
                .mapToObj(cell -> Triple.of(cell / order, cell % order, full.get(cell / order, cell % order) - 1))
                .toList();
    }

    /** That of the hardest step. Only a square with exactly one completion is a puzzle, and has one. */
    public Optional<Difficulty> difficulty() {
        Difficulty hardest = steps.stream()
                .map(step -> step.rule().difficulty())
                .max(Comparator.naturalOrder())
                .orElse(Difficulty.EASY);
        return Optional.of(hardest).filter(known -> status == Status.UNIQUE);
    }

    public Verdict verdict(int blanks) {
        return switch (status) {
            case UNIQUE ->
                Verdict.solved(
                        Message.of("latin.verdict.unique"),
                        Message.of(
                                "latin.verdict.unique.detail",
                                blanks,
                                difficulty().orElseThrow().title()));
            case SEVERAL ->
                Verdict.solved(
                        Message.of("latin.verdict.several"),
                        Message.of(
                                "latin.verdict.several.detail",
                                steps.get(steps.size() - 2).focus().size()));
            case NONE ->
                Verdict.impossible(
                        Message.of("latin.verdict.none"),
                        steps.stream()
                                .filter(step -> step.rule() == Rule.CONTRADICTION)
                                .findFirst()
                                .orElse(steps.get(steps.size() - 1))
                                .title());
            case UNDECIDED ->
                completion == null
                        ? Verdict.undecided()
                        : Verdict.solved(
                                Message.of("latin.verdict.completed"), Message.of("latin.verdict.completed.detail"));
        };
    }
}
