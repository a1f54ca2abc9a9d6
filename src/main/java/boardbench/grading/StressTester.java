package boardbench.grading;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.process.ProcessResult;
import boardbench.process.Program;
import boardbench.process.ProgramRunner;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Grader;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a program on generated inputs until it fails, and then shrinks the failing input. */
public final class StressTester<B> {
    private static final Duration SHRINK_TIME_LIMIT = Duration.ofSeconds(30);
    private static final Duration DIAGNOSIS_TIME_LIMIT = Duration.ofSeconds(8);
    private static final Duration MIN_RUN_TIME_LIMIT = Duration.ofMillis(500);

    /** Shrinking retries this many of the first cases. They are small, and may fail even if no simpler input does. */
    private static final int SMALL_CASES = 60;

    /** The number of extra cases run before naming a mistake, since several mistakes can explain one small board. */
    private static final int CONFIRMING_CASES = 40;

    private final Puzzle<B> puzzle;
    private final JudgeFormat<B> format;
    private final Plan plan;
    private final Set<String> testedInputs = new HashSet<>();
    private final List<Grader.Mistake<B>> possibleMistakes;
    private volatile Message state = Message.of("grading.state.testing", 0);

    /**
     * The settings of a stress test.
     *
     * @param timeLimit the time limit for each run of the program
     * @param strict whether differences in spacing or numbering, and prompts, count as failures
     */
    public record Plan(Program program, long seed, int cases, Duration timeLimit, boolean strict) {
        public static final int DEFAULT_CASES = 500;
        public static final int DEFAULT_SECONDS = 2;
    }

    /**
     * The result of a stress test.
     *
     * @param cases how many cases were run, including the failing one
     * @param fullyShrunk whether shrinking finished within its time limit
     * @param mistakes the known mistakes that explain every answer of the program
     * @param remarks if all answers were right, one example of each thing that a stricter judge would reject
     */
    public record Report<B>(
            int cases,
            @Nullable TestCaseResult<B> failure,
            boolean fullyShrunk,
            List<Message> mistakes,
            List<Message> remarks) {
        /** The report as sentences for the user. */
        public List<Message> lines(Plan plan) {
            if (failure == null) {
                List<Message> lines = new ArrayList<>(remarks);
                lines.add(
                        0,
                        Message.of(cases < plan.cases() ? "grading.passed.all" : "grading.passed", cases, plan.seed()));
                if (!remarks.isEmpty() && !plan.strict()) {
                    lines.add(Message.of("grading.passed.remarks"));
                }
                return lines;
            }
            List<Message> lines = new ArrayList<>(failure.failureMessages());
            if (!mistakes.isEmpty()) {
                lines.add(Message.of("grading.mistake", mistakes));
            }
            lines.add(Message.of(fullyShrunk ? "grading.shrunk" : "grading.shrunk.partly", cases, plan.seed()));
            return lines;
        }
    }

    public StressTester(Puzzle<B> puzzle, JudgeFormat<B> format, Plan plan) {
        this.puzzle = puzzle;
        this.format = format;
        this.plan = plan;
        possibleMistakes = new ArrayList<>(puzzle.grader().knownMistakes(format));
    }

    /** Describes the current phase of the test. This method is thread-safe. */
    public Message state() {
        return state;
    }

    /** The text that the program receives on its standard input. */
    public static <B> String inputText(List<B> input, JudgeFormat<B> format) {
        return FieldWriter.writeToString(FieldWriter.Separator.SPACE, out -> format.write(input, out));
    }

    /** The right answer to an input. */
    public static <B> String expectedOutput(List<B> input, Puzzle<B> puzzle, JudgeFormat<B> format) {
        return FieldWriter.writeToString(
                FieldWriter.Separator.SPACE,
                puzzle.solver()
                        .expectedOutput(input, format, TaskMonitor.withTimeLimit(TaskMonitor.DEFAULT_TIME_LIMIT)));
    }

    /** Runs the test. Throws {@link BadInputException} if the program cannot be started. */
    public Report<B> run(TaskMonitor monitor) throws IOException, BadInputException {
        try (ProgramRunner runner = new ProgramRunner(plan.program())) {
            Iterator<List<B>> cases = cases().iterator();
            Map<String, Message> remarks = new LinkedHashMap<>();
            int count = 0;
            while (count < plan.cases() && cases.hasNext()) {
                monitor.reportProgress((double) count / plan.cases());
                state = Message.of("grading.state.testing", ++count);
                TestCaseResult<B> result = runCase(cases.next(), runner, plan.timeLimit(), monitor);
                if (result.failed()) {
                    monitor.reportProgress(-1);
                    TaskMonitor shrinkMonitor = monitor.child(SHRINK_TIME_LIMIT);
                    TestCaseResult<B> smallest = shrink(result, runner, shrinkMonitor);
                    return new Report<>(
                            count,
                            smallest,
                            !shrinkMonitor.shouldStop(),
                            diagnose(smallest, cases, runner, monitor.child(DIAGNOSIS_TIME_LIMIT)),
                            List.of());
                }
                Objects.requireNonNull(result.checkResult())
                        .remarks()
                        .forEach(remark -> remarks.putIfAbsent(remark.key(), remark));
            }
            return new Report<>(count, null, true, List.of(), List.copyOf(remarks.values()));
        }
    }

    private Stream<List<B>> cases() {
        return puzzle.grader().testCases(format, Generator.seeded(plan.seed()));
    }

    private String inputText(List<B> input) {
        return inputText(input, format);
    }

    private TestCaseResult<B> runCase(List<B> input, ProgramRunner runner, Duration timeLimit, TaskMonitor monitor)
            throws IOException, BadInputException {
        String text = inputText(input);
        testedInputs.add(text);
        ProcessResult processResult = runner.run(text, timeLimit, monitor);
        if (processResult.ending() != ProcessResult.Ending.FINISHED) {
            return new TestCaseResult<>(input, text, processResult, null);
        }
        String answer = PromptStripper.strip(processResult.output());
        possibleMistakes.removeIf(mistake -> !mistake.explains().test(input, answer));
        return new TestCaseResult<>(
                input,
                text,
                processResult,
                AnswerChecker.check(processResult.output(), input, puzzle, format, plan.strict(), monitor));
    }

    /** Looks for a smaller input that fails in the same way. A run that is far slower than the first is cut off. */
    private TestCaseResult<B> shrink(TestCaseResult<B> first, ProgramRunner runner, TaskMonitor monitor)
            throws IOException, BadInputException {
        Duration generousLimit = Collections.max(
                List.of(MIN_RUN_TIME_LIMIT, first.processResult().time().multipliedBy(5)));
        Duration timeLimit = Collections.min(List.of(plan.timeLimit(), generousLimit));
        TestCaseResult<B> smallest = first;
        Stream<List<B>> smallerCases = cases().limit(SMALL_CASES)
                .filter(input -> inputText(input).length() < first.inputText().length())
                .sorted(Comparator.comparingInt(input -> inputText(input).length()))
                .limit(SMALL_CASES / 2);
        Iterator<List<B>> candidates = Stream.concat(
                        smallerCases, puzzle.grader().simplerInputs(first.input(), format))
                .iterator();
        while (candidates.hasNext() && !monitor.shouldStop()) {
            state = Message.of("grading.state.shrinking", smallest.inputText().length());
            List<B> candidate = candidates.next();
            TestCaseResult<B> result =
                    testedInputs.contains(inputText(candidate)) ? null : runCase(candidate, runner, timeLimit, monitor);
            if (result != null
                    && result.failed()
                    && result.processResult().ending() == first.processResult().ending()) {
                smallest = result;
                candidates = puzzle.grader().simplerInputs(candidate, format).iterator();
            }
        }
        monitor.throwIfCancelled();
        return smallest;
    }

    private List<Message> diagnose(
            TestCaseResult<B> failure, Iterator<List<B>> cases, ProgramRunner runner, TaskMonitor monitor)
            throws IOException, BadInputException {
        // Known mistakes change values, so they cannot explain an answer that only a strict judge rejects.
        if (failure.checkResult() == null
                || AnswerChecker.check(
                                failure.processResult().output(), failure.input(), puzzle, format, false, monitor)
                        .isRight()) {
            return List.of();
        }
        state = Message.of("grading.state.diagnosing");
        for (int i = 0;
                i < CONFIRMING_CASES && !possibleMistakes.isEmpty() && cases.hasNext() && !monitor.shouldStop();
                i++) {
            runCase(cases.next(), runner, plan.timeLimit(), monitor);
        }
        return possibleMistakes.size() == 1 ? List.of(possibleMistakes.get(0).name()) : List.of();
    }
}
