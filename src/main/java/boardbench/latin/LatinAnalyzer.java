package boardbench.latin;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.latin.model.CarryOverBalance;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.solve.search.Backtracker;
import boardbench.option.Option;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyzer;
import boardbench.puzzle.Verdict;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Reports how many completions a square has, how hard it is, and the steps that solve it. */
final class LatinAnalyzer implements Analyzer.Comparing<LatinSquare> {
    private static final Option<Boolean> COUNT = Option.flag("count", "latin.option.count", false);
    private static final int MAX_PRINTED_STEPS = 20;

    @Override
    public List<Option<?>> options() {
        return List.of(COUNT);
    }

    @Override
    public Analysis analyze(LatinSquare square, Request request, TaskMonitor monitor) {
        DeductionResult deduction = DeductionResult.of(square, monitor);
        List<DeductionStep> steps = deduction.steps();
        Verdict verdict = deduction.verdict(square.blanks().size());
        Analysis analysis = new Analysis()
                .with("order", square.order())
                .with("blanks", square.blanks().size())
                .with("status", deduction.status().name().toLowerCase(Locale.ROOT))
                .with("difficulty", deduction.difficulty().map(Difficulty::id).orElse(null))
                .with(
                        "steps",
                        steps.stream()
                                .map(step -> new Analysis()
                                        .with("rule", step.rule().id())
                                        .with("text", step.sentence()))
                                .toList())
                .addLine("latin.report", square.order(), verdict.headline(), verdict.detail());
        if (square.isComplete()) {
            CarryOverBalance carryOver = new CarryOverBalance(List.of(square));
            analysis.with("balancedForCarryOver", carryOver.isBalanced()).addLine(carryOver.describe());
        }
        steps.stream().limit(MAX_PRINTED_STEPS).map(DeductionStep::sentence).forEach(analysis::addLine);
        if (steps.size() > MAX_PRINTED_STEPS) {
            analysis.addLine("latin.report.more", steps.size() - MAX_PRINTED_STEPS);
        }
        if (request.optionValues().get(COUNT)) {
            Optional<BigInteger> count = switch (deduction.status()) {
                case NONE -> Optional.of(BigInteger.ZERO);
                case UNIQUE -> Optional.of(BigInteger.ONE);
                case SEVERAL, UNDECIDED -> Backtracker.count(square.grid(), monitor);
            };
            analysis.with("completions", count.map(BigInteger::toString).orElse(null));
            analysis.addLine(
                    count.map(found -> Message.of("latin.report.count", found)).orElse(Message.of("puzzle.uncounted")));
        }
        return analysis;
    }

    /** Squares are paired off from the top. If the two are no design, the square's other neighbour may be its partner. */
    @Override
    public void addComparison(List<LatinSquare> boards, int index, Analysis analysis) {
        LatinSquare square = boards.get(index);
        List<Integer> neighbours = Stream.of(index ^ 1, 2 * index - (index ^ 1))
                .filter(other ->
                        other >= 0 && other < boards.size() && boards.get(other).order() == square.order())
                .filter(other -> square.isComplete() && boards.get(other).isComplete())
                .toList();
        if (neighbours.isEmpty()) {
            return;
        }
        IntPredicate balances = other -> new CarryOverBalance(List.of(square, boards.get(other))).isBalanced();
        int partner = neighbours.stream()
                .filter(other -> balances.test(other) || square.isOrthogonalTo(boards.get(other)))
                .findFirst()
                .orElse(neighbours.get(0));
        boolean balanced = balances.test(partner);
        boolean orthogonal = square.isOrthogonalTo(boards.get(partner));
        analysis.with("pairedWith", partner + 1)
                .with("balancedTogether", balanced)
                .with("orthogonal", orthogonal)
                .addLine(balanced ? "latin.report.pair.balanced" : "latin.report.pair.unbalanced", partner + 1);
        if (orthogonal) {
            analysis.addLine("latin.report.pair.orthogonal", partner + 1);
        }
    }
}
