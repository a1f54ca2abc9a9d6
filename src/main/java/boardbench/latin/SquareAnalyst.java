package boardbench.latin;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.latin.deduce.Difficulty;
import boardbench.latin.deduce.Reasoning;
import boardbench.latin.deduce.Step;
import boardbench.latin.solve.Backtracker;
import boardbench.puzzle.Analysis;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Option;
import boardbench.puzzle.Verdict;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Says how many completions a square has, how hard it is, and by which steps it is solved. */
final class SquareAnalyst implements Analyst<Square> {
    private static final Option.Flag COUNT = new Option.Flag("latin.option.count", false);
    private static final int MOST_TOLD = 20;

    @Override
    public List<Option> options() {
        return List.of(COUNT);
    }

    @Override
    public Analysis analyze(Square square, Question<Square> question, Budget budget) {
        Reasoning reasoning = Reasoning.of(square, budget);
        List<Step> steps = reasoning.steps();
        Verdict verdict = reasoning.verdict(square.blanks().size());
        Analysis analysis = new Analysis()
                .with("order", square.order())
                .with("blanks", square.blanks().size())
                .with("status", reasoning.status().name().toLowerCase(Locale.ROOT))
                .with("difficulty", reasoning.difficulty().map(Difficulty::id).orElse(null))
                .with(
                        "steps",
                        steps.stream()
                                .map(step -> new Analysis()
                                        .with("rule", step.rule().id())
                                        .with("text", step.sentence()))
                                .toList())
                .saying("latin.report", square.order(), verdict.headline(), verdict.detail());
        steps.stream().limit(MOST_TOLD).map(Step::sentence).forEach(analysis::saying);
        if (steps.size() > MOST_TOLD) {
            analysis.saying("latin.report.more", steps.size() - MOST_TOLD);
        }
        if (question.choices().isOn(COUNT)) {
            Optional<BigInteger> count = switch (reasoning.status()) {
                case NONE -> Optional.of(BigInteger.ZERO);
                case UNIQUE -> Optional.of(BigInteger.ONE);
                case SEVERAL, UNDECIDED -> Backtracker.count(square.grid(), budget);
            };
            analysis.with("completions", count.map(BigInteger::toString).orElse(null));
            analysis.saying(
                    count.map(found -> Message.of("latin.report.count", found)).orElse(Message.of("puzzle.uncounted")));
        }
        return analysis;
    }
}
