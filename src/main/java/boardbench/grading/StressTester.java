package boardbench.grading;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.process.ProgramRunner;
import boardbench.puzzle.Convention;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Grader;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a program on generated inputs in one convention until it fails, and then shrinks the failing input. */
final class StressTester<B> {
    private static final Duration SHRINK_TIME_LIMIT = Duration.ofSeconds(30);
    private static final Duration DIAGNOSIS_TIME_LIMIT = Duration.ofSeconds(8);
    private static final Duration MIN_RUN_TIME_LIMIT = Duration.ofMillis(500);
    private static final int MIN_LIMITED_SIDE = 16;

    /** Shrinking retries this many of the first cases. They are small, and may fail even if no simpler input does. */
    private static final int SMALL_CASES = 60;

    /** The number of extra cases run before naming a mistake, since several mistakes can explain one small board. */
    private static final int CONFIRMING_CASES = 40;

    /** Generated inputs may repeat or not suit the convention, so at most this many are drawn for each one that is run. */
    private static final long DRAWS_PER_CASE = 100;

    private final CaseRunner<B> caseRunner;
    private final Grader<B> grader;
    private final Convention<B> convention;
    private final JudgeFormat<B> format;
    private final TestPlan plan;
    private final Consumer<Message> state;
    private final Map<List<B>, Boolean> passed = new HashMap<>();
    private final List<Grader.Mistake<B>> possibleMistakes;
    private final Map<String, Message> remarks = new LinkedHashMap<>();
    private @Nullable TestCaseResult<B> sample;

    /** How many cases the last call of {@link #firstFailure} went through. */
    private int count;

    StressTester(
            Puzzle<B> puzzle, ProgramRunner runner, Convention<B> convention, TestPlan plan, Consumer<Message> state) {
        this.convention = convention;
        this.plan = plan;
        this.state = state;
        caseRunner = new CaseRunner<>(puzzle, runner, convention, plan.strict());
        grader = puzzle.grader();
        format = convention.answerFormat();
        possibleMistakes = new ArrayList<>(grader.knownMistakes(format));
    }

    /** Runs the test. Throws {@link BadInputException} if the program cannot be started. */
    TestReport<B> run(TaskMonitor monitor) throws IOException, BadInputException {
        TestCaseResult<B> failure = firstFailure(plan.maxSize(), monitor);
        if (count == 0) {
            throw new BadInputException(Message.of("grading.noCases", plan.maxSize()));
        }
        if (failure == null) {
            List<Message> details = new ArrayList<>(remarks.values());
            if (!details.isEmpty() && !plan.strict()) {
                details.add(Message.of("grading.passed.remarks"));
            }
            String key = count < plan.cases() && plan.maxSize() == Integer.MAX_VALUE
                    ? "grading.passed.all"
                    : "grading.passed";
            return report(TestReport.Outcome.RIGHT, Message.of(key, count, plan.seed()), details, sample, 0);
        }
        int failedCase = count;
        TestCaseResult<B> smallest;
        boolean fullyShrunk;
        // A failure on a large board counts as a size limit only if all smaller cases pass, so run those too.
        do {
            monitor.reportProgress(-1);
            TaskMonitor shrinking = monitor.child(SHRINK_TIME_LIMIT);
            smallest = shrink(failure, shrinking);
            fullyShrunk = !shrinking.shouldStop();
            int side = grader.side(smallest.input());
            failure = side > MIN_LIMITED_SIDE ? firstFailure(side - 1, monitor) : null;
        } while (failure != null);

        int side = grader.side(smallest.input());
        int largest = largestRightSideBelow(side);
        List<Message> details = new ArrayList<>(smallest.failureMessages());
        if (largest >= MIN_LIMITED_SIDE) {
            String key = switch (smallest.processResult().ending()) {
                case CRASHED -> "grading.limited.crashed";
                case TIMED_OUT -> "grading.limited.slow";
                default -> "grading.limited.wrong";
            };
            return report(TestReport.Outcome.LIMITED, Message.of(key, largest, side), details, smallest, largest);
        }
        Message summary = details.remove(0);
        diagnose(smallest, monitor.child(DIAGNOSIS_TIME_LIMIT)).ifPresent(details::add);
        details.add(Message.of(fullyShrunk ? "grading.shrunk" : "grading.shrunk.partly", failedCase, plan.seed()));
        return report(TestReport.Outcome.WRONG, summary, details, smallest, largest);
    }

    private TestReport<B> report(
            TestReport.Outcome outcome,
            Message summary,
            List<Message> details,
            @Nullable TestCaseResult<B> example,
            int largest) {
        Message text = ConventionText.describe(caseRunner.puzzle(), convention, false);
        return new TestReport<>(outcome, summary, details, convention, text, example, largest, "");
    }

    /** Runs the cases up to a size, and returns the first that fails. */
    @Nullable
    TestCaseResult<B> firstFailure(int maxSize, TaskMonitor monitor) throws IOException, BadInputException {
        Iterator<List<B>> cases = cases(maxSize).iterator();
        count = 0;
        while (count < plan.cases() && cases.hasNext()) {
            monitor.reportProgress((double) count / plan.cases());
            state.accept(Message.of("grading.state.testing", ++count));
            List<B> input = cases.next();
            if (passed.getOrDefault(input, false)) {
                continue;
            }
            TestCaseResult<B> result = runCase(input, plan.timeLimit(), monitor);
            if (result.failed()) {
                return result;
            }
            sample = sample == null ? result : sample;
            Objects.requireNonNull(result.checkResult())
                    .remarks()
                    .forEach(remark -> remarks.putIfAbsent(remark.key(), remark));
        }
        return null;
    }

    /** Whether the program passes none of the first cases of a side, as if it was never meant for that side. */
    boolean failsThroughout(int side, TaskMonitor monitor) throws IOException, BadInputException {
        for (List<B> input :
                cases(side).filter(each -> grader.side(each) == side).limit(8).toList()) {
            if (!runCase(input, plan.timeLimit(), monitor).failed()) {
                return false;
            }
        }
        return true;
    }

    private int largestRightSideBelow(int side) {
        return passed.entrySet().stream()
                .filter(Map.Entry::getValue)
                .mapToInt(entry -> grader.side(entry.getKey()))
                .filter(each -> each < side)
                .max()
                .orElse(0);
    }

    private Stream<List<B>> cases(int maxSize) {
        List<List<B>> batches =
                convention.readsSeveralBoards() ? grader.conventions().batches(convention) : List.of();
        Supplier<Stream<List<B>>> generated = () -> grader.testCases(format, Generator.seeded(plan.seed()), maxSize);
        // The batches come after the simplest cases, so that a failure is shown on a single board if it can be.
        Stream<List<B>> all = Stream.concat(
                Stream.concat(
                        generated.get().limit(20), batches.stream().filter(batch -> grader.side(batch) <= maxSize)),
                generated.get().skip(20));
        return all.limit(DRAWS_PER_CASE * Math.max(SMALL_CASES, plan.cases())).filter(this::suitsConvention);
    }

    private boolean suitsConvention(List<B> input) {
        return grader.conventions().accepts(input, convention);
    }

    private int length(List<B> input) {
        return format.inputText(input).length();
    }

    private TestCaseResult<B> runCase(List<B> input, Duration timeLimit, TaskMonitor monitor)
            throws IOException, BadInputException {
        TestCaseResult<B> result = caseRunner.run(input, timeLimit, monitor);
        passed.put(input, !result.failed());
        if (result.checkResult() != null
                && (input.size() == 1 || caseRunner.puzzle().judgeSendsBatches())) {
            possibleMistakes.removeIf(mistake -> !mistake.explains().test(input, result.answer()));
        }
        return result;
    }

    /** Looks for a smaller input that fails in the same way. A run that is far slower than the first is cut off. */
    private TestCaseResult<B> shrink(TestCaseResult<B> first, TaskMonitor monitor)
            throws IOException, BadInputException {
        Duration generousLimit = Collections.max(
                List.of(MIN_RUN_TIME_LIMIT, first.processResult().time().multipliedBy(5)));
        Duration timeLimit = Collections.min(List.of(plan.timeLimit(), generousLimit));
        TestCaseResult<B> smallest = first;
        Stream<List<B>> smallerCases = cases(plan.maxSize())
                .limit(SMALL_CASES)
                .filter(input ->
                        length(input) < length(first.input()) && grader.side(input) <= grader.side(first.input()))
                .sorted(Comparator.comparingInt(this::length))
                .limit(SMALL_CASES / 2);
        Iterator<List<B>> candidates = Stream.concat(smallerCases, grader.simplerInputs(first.input(), format))
                .iterator();
        while (candidates.hasNext() && !monitor.shouldStop()) {
            state.accept(
                    Message.of("grading.state.shrinking", smallest.inputText().length()));
            List<B> candidate = candidates.next();
            if (passed.containsKey(candidate) || !suitsConvention(candidate)) {
                continue;
            }
            TestCaseResult<B> result = runCase(candidate, timeLimit, monitor);
            if (result.failed()
                    && result.processResult().ending() == first.processResult().ending()) {
                smallest = result;
                candidates = grader.simplerInputs(candidate, format).iterator();
            }
        }
        monitor.throwIfCancelled();
        return smallest;
    }

    private Optional<Message> diagnose(TestCaseResult<B> failure, TaskMonitor monitor)
            throws IOException, BadInputException {
        // Known mistakes change values, so they cannot explain an answer that only a strict judge rejects.
        if (failure.checkResult() == null
                || AnswerChecker.check(failure.answer(), failure.input(), caseRunner.puzzle(), format, false, monitor)
                        .isRight()) {
            return Optional.empty();
        }
        if (failure.input().size() > 1 && !caseRunner.puzzle().judgeSendsBatches()) {
            return Optional.of(Message.of("grading.mistake.likely", Message.of("grading.mistake.leftOver")));
        }
        state.accept(Message.of("grading.state.diagnosing"));
        Iterator<List<B>> cases = cases(plan.maxSize()).skip(count).iterator();
        for (int i = 0;
                i < CONFIRMING_CASES && !possibleMistakes.isEmpty() && cases.hasNext() && !monitor.shouldStop();
                i++) {
            runCase(cases.next(), plan.timeLimit(), monitor);
        }
        return possibleMistakes.size() == 1
                ? Optional.of(
                        Message.of("grading.mistake", possibleMistakes.get(0).name()))
                : grader.likelyMistake(failure.input(), format, failure.answer())
                        .map(name -> Message.of("grading.mistake.likely", name));
    }
}
