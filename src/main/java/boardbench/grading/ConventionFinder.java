package boardbench.grading;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.process.ProcessResult;
import boardbench.process.ProgramRunner;
import boardbench.puzzle.Convention;
import boardbench.puzzle.ConventionRules;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Finds a program's convention by running it on a few small inputs. Each of the puzzle's candidates is tried as it is, and
 * then with other framings and layouts. The first that is right on all of its probes wins. If there is none, the program
 * is wrong, and the convention that it comes closest to is the one in which its failure is reported.
 */
public final class ConventionFinder<B> {
    private static final Duration MIN_TRIAL_TIME_LIMIT = Duration.ofMillis(400);

    /** A program that misses its terminator often prints without end, and a low limit stops it early. */
    private static final int MAX_OUTPUT_MEBIBYTES = 1;

    private final Puzzle<B> puzzle;
    private final ConventionRules<B> rules;
    private final ProgramRunner runner;
    private final Duration timeLimit;
    private final Map<Map.Entry<String, Boolean>, ProcessResult> runs = new HashMap<>();

    /** The limit for a candidate that has yet to get an answer. It falls once the program's speed is known. */
    private Duration trialTimeLimit;

    /**
     * How well a convention fits, counted over its probes.
     *
     * @param answered how many outputs had an answer of the right shape
     * @param echoed how many answers were right or showed that the input was understood
     * @param otherText whether the program prints prompts or other text
     */
    public record Fit<B>(Convention<B> convention, int probes, int answered, int echoed, int right, boolean otherText) {
        public boolean isPerfect() {
            return right == probes;
        }

        private double score() {
            return (2.0 * answered + echoed + 2.0 * right) / probes;
        }
    }

    public ConventionFinder(Puzzle<B> puzzle, ProgramRunner runner, Duration timeLimit) {
        this.puzzle = puzzle;
        this.runner = runner;
        this.timeLimit = timeLimit;
        rules = puzzle.grader().conventions();
        trialTimeLimit = timeLimit;
    }

    /** The best fit that is found before the monitor's time runs out, or the first candidate if nothing gets an answer. */
    public Fit<B> find(TaskMonitor monitor) throws IOException, BadInputException {
        Fit<B> best = new Fit<>(rules.candidates().get(0), 1, 0, 0, 0, false);
        for (UnaryOperator<Convention<B>> variation : variations()) {
            // Once every probe is answered, only the framing and the layout are still in doubt.
            boolean settled = best.answered() == best.probes() && best.echoed() > 0;
            for (Convention<B> candidate : settled ? List.of(best.convention()) : rules.candidates()) {
                if (monitor.shouldStop()) {
                    monitor.throwIfCancelled();
                    return best;
                }
                Convention<B> varied = variation.apply(candidate);
                if (isRuledOut(varied, best)) {
                    continue;
                }
                Fit<B> fit = fit(varied, monitor);
                if (fit.isPerfect()) {
                    return fit;
                }
                best = fit.score() > best.score() ? fit : best;
                if (onlyRunDidNotEnd()) {
                    break;
                }
            }
        }
        return best;
    }

    /**
     * Saves runs. A program that ignores standard input can only take arguments. One that answers every probe, and half
     * of them rightly, is already given the text it wants, so only other readings of that text are left to try.
     */
    private boolean isRuledOut(Convention<B> candidate, Fit<B> best) {
        if (!candidate.usesArguments() && runs.values().stream().anyMatch(run -> hasEnded(run) && !run.readInput())) {
            return true;
        }
        return best.answered() == best.probes()
                && 2 * best.right() >= best.probes()
                && !runs.containsKey(key(rules.probes(candidate).get(0), candidate));
    }

    private Map.Entry<String, Boolean> key(List<B> probe, Convention<B> convention) {
        return Map.entry(ConventionText.input(probe, puzzle, convention), convention.usesArguments());
    }

    /** Whether the first run did not end, and no other has been made. A terminator is then the next thing to try. */
    private boolean onlyRunDidNotEnd() {
        return runs.size() == 1 && runs.values().stream().noneMatch(ConventionFinder::hasEnded);
    }

    private static boolean hasEnded(ProcessResult run) {
        return run.ending() == ProcessResult.Ending.FINISHED || run.ending() == ProcessResult.Ending.CRASHED;
    }

    private List<UnaryOperator<Convention<B>>> variations() {
        List<UnaryOperator<Convention<B>>> all = new ArrayList<>();
        all.add(candidate -> candidate);
        for (String framing : List.of("zeros", "none", "count", "key", "negative")) {
            for (String layout : Convention.LAYOUT.values()) {
                if (framing.equals("none") || !List.of("commas", "arguments").contains(layout)) {
                    all.add(candidate ->
                            candidate.with(Convention.FRAMING, framing).with(Convention.LAYOUT, layout));
                }
            }
        }
        return all;
    }

    private Fit<B> fit(Convention<B> candidate, TaskMonitor monitor) throws IOException, BadInputException {
        List<List<B>> probes = rules.probes(candidate).stream()
                .filter(probe -> rules.accepts(probe, candidate))
                .toList();
        // The second probe helps a program that fails on the first. To save runs, it is tried only with a
        // candidate's own framing and layout.
        boolean unvaried = rules.candidates().contains(candidate);
        List<String> answers = new ArrayList<>();
        List<ProcessResult> results = new ArrayList<>();
        for (List<B> probe : probes) {
            ProcessResult result = run(probe, candidate, answers.isEmpty() ? trialTimeLimit : timeLimit, monitor);
            results.add(result);
            if (hasEnded(result)) {
                rules.findAnswers(result.output(), probe, candidate).stream()
                        .limit(1)
                        .forEach(answers::add);
            }
            if (answers.isEmpty() && (results.size() == 2 || !unvaried || !hasEnded(result))) {
                return new Fit<>(candidate, probes.size(), 0, 0, 0, false);
            }
        }
        boolean ignoresArguments =
                candidate.usesArguments() && answers.stream().distinct().count() == 1;
        if (ignoresArguments || (candidate.readsSeveralBoards() && !answersBatches(candidate, monitor))) {
            return new Fit<>(candidate, probes.size(), 0, 0, 0, false);
        }
        Convention<B> convention = rules.refine(candidate, answers);
        CaseRunner<B> checker = new CaseRunner<>(puzzle, runner, convention, false);
        int echoed = 0;
        int right = 0;
        boolean otherText = false;
        for (int i = 0; i < probes.size(); i++) {
            TestCaseResult<B> result = checker.check(probes.get(i), "", results.get(i), monitor);
            right += result.failed() ? 0 : 1;
            echoed += !result.failed() || rules.echoesInput(result.answer(), probes.get(i), convention) ? 1 : 0;
            otherText |= result.checkResult() != null && result.hasOtherText();
        }
        return new Fit<>(convention, probes.size(), answers.size(), echoed, right, otherText);
    }

    /** A program that only waits for a key also stops at a terminator, but it answers just one board. */
    private boolean answersBatches(Convention<B> candidate, TaskMonitor monitor) throws IOException, BadInputException {
        for (List<B> batch : rules.batches(candidate)) {
            ProcessResult result = run(batch, candidate, timeLimit, monitor);
            if (result.ending() == ProcessResult.Ending.FINISHED
                    && rules.findAnswers(result.output(), batch, candidate).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private ProcessResult run(List<B> probe, Convention<B> convention, Duration limit, TaskMonitor monitor)
            throws IOException, BadInputException {
        Map.Entry<String, Boolean> key = key(probe, convention);
        ProcessResult result = runs.get(key);
        if (result == null) {
            result = runner.run(
                    new ProgramRunner.Request(key.getKey(), key.getValue(), limit, MAX_OUTPUT_MEBIBYTES), monitor);
            runs.put(key, result);
            if (hasEnded(result)) {
                trialTimeLimit = Collections.min(List.of(
                        timeLimit, MIN_TRIAL_TIME_LIMIT.plus(result.time().multipliedBy(10))));
            }
        }
        return result;
    }
}
