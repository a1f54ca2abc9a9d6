package boardbench.grading;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.process.CompileException;
import boardbench.process.ProcessResult;
import boardbench.process.ProgramBuilder;
import boardbench.process.ProgramRunner;
import boardbench.process.SubprocessRunner;
import boardbench.puzzle.Convention;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tests a user's program from start to end: builds it, finds its convention, runs the cases and gives the verdict. */
public final class ProgramTester<B> {
    private static final Duration SEARCH_TIME_LIMIT = Duration.ofSeconds(90);
    private static final Duration HINT_TIME_LIMIT = Duration.ofSeconds(5);
    private static final int HINT_CASES = 60;
    private static final Message NO_INPUT = Message.of("grading.failed.noInput");
    private static final Pattern MISSING_MODULE = Pattern.compile("ModuleNotFoundError: No module named '([^']*)'");
    private static final Pattern PYTHON_2 =
            Pattern.compile("Missing parentheses in call to 'print'|NameError: name '(?:raw_input|xrange)'");

    private final Puzzle<B> puzzle;
    private final @Nullable Convention<B> chosen;
    private final TestPlan plan;
    private volatile Message state = Message.of("grading.state.testing", 0);

    /** If {@code convention} is null, the tester detects each program's convention. */
    public ProgramTester(Puzzle<B> puzzle, @Nullable Convention<B> convention, TestPlan plan) {
        this.puzzle = puzzle;
        this.chosen = convention;
        this.plan = plan;
    }

    /** Describes the current phase of the test. This method is thread-safe. */
    public Message state() {
        return state;
    }

    /** Tests a source file or an executable. One that does not compile or start gets the verdict "error". */
    public TestReport<B> test(Path file, TaskMonitor monitor) throws IOException {
        state = Message.of("grading.state.compiling");
        try (ProgramBuilder builder = new ProgramBuilder();
                SubprocessRunner runner = new SubprocessRunner(builder.build(file, monitor))) {
            // A solution that always crashes would give probing nothing to go on, but the driver's form is known.
            Optional<Convention<B>> known = puzzle.grader().conventions().candidates().stream()
                    .filter(candidate -> candidate.format().id().equals("leetcode"))
                    .findFirst();
            TestReport<B> report = chosen == null && builder.addedDriver() && known.isPresent()
                    ? testIn(known.get(), runner, monitor)
                    : test(runner, monitor);
            return builder.removedRedirection() ? report.withDetail(Message.of("grading.build.redirection")) : report;
        } catch (CompileException e) {
            boolean isPython2 = PYTHON_2.matcher(e.diagnostics()).find();
            return TestReport.error(
                    Message.of(isPython2 ? "grading.build.python2" : "grading.build.failed"), e.diagnostics());
        } catch (BadInputException e) {
            return TestReport.error(
                    Message.of("grading.build.refused", e.problem().message()), "");
        }
    }

    /** Tests a program that is ready to run. Throws {@link BadInputException} if it cannot be started. */
    public TestReport<B> test(ProgramRunner runner, TaskMonitor monitor) throws IOException, BadInputException {
        if (chosen != null) {
            return withHint(testIn(chosen, runner, monitor), runner, monitor);
        }
        state = Message.of("grading.state.probing");
        ConventionFinder.Fit<B> fit =
                new ConventionFinder<>(puzzle, runner, plan.timeLimit()).find(monitor.child(SEARCH_TIME_LIMIT));
        TestReport<B> report = testIn(fit.convention(), runner, monitor);
        if (report.summary().equals(NO_INPUT)) {
            return report.withConventionText(Message.of("grading.convention.noInput"));
        }
        Message text = ConventionText.describe(puzzle, fit.convention(), fit.otherText());
        boolean recognised = fit.answered() > 0 || report.outcome() == TestReport.Outcome.RIGHT;
        return report.withConventionText(recognised ? text : Message.of("grading.convention.unknown", text));
    }

    private TestReport<B> testIn(Convention<B> convention, ProgramRunner runner, TaskMonitor monitor)
            throws IOException, BadInputException {
        StressTester<B> stress = new StressTester<>(puzzle, runner, convention, plan, phase -> state = phase);
        TestReport<B> report = stress.run(monitor);
        TestCaseResult<B> failure = report.failure();
        if (failure == null) {
            return report;
        }
        ProcessResult run = failure.processResult();
        Matcher module = MISSING_MODULE.matcher(run.errorOutput());
        if (chosen == null && module.find()) {
            return TestReport.error(Message.of("grading.build.module", module.group(1)), run.errorOutput());
        }
        if (chosen == null && PYTHON_2.matcher(run.errorOutput()).find()) {
            return TestReport.error(Message.of("grading.build.python2"), run.errorOutput());
        }
        if (!run.readInput() && run.ending() == ProcessResult.Ending.CRASHED) {
            return report.withDetail(Message.of("grading.failed.beforeInput"));
        }
        Optional<Message> fixedAnswer =
                puzzle.grader().conventions().describeFixedAnswer(run.readInput() ? "" : run.output());
        if (!run.readInput()
                && run.ending() == ProcessResult.Ending.FINISHED
                && (chosen == null || fixedAnswer.isPresent())) {
            return report.withVerdict(
                    TestReport.Outcome.WRONG, NO_INPUT, fixedAnswer.stream().toList());
        }
        Optional<Message> judge = puzzle.grader().judgeEndingAt(report.largest(), convention.format());
        int side = puzzle.grader().side(failure.input());
        if (judge.isPresent() && stress.failsThroughout(side, monitor)) {
            Message note = Message.of("grading.smallerJudge", judge.get(), report.largest(), side);
            return chosen == null
                    ? report.withVerdict(TestReport.Outcome.RIGHT, note, List.of())
                    : report.withVerdict(report.outcome(), note, failure.failureMessages());
        }
        return report;
    }

    /** If a program that failed in the chosen convention passes in another, the verdict says so. */
    private TestReport<B> withHint(TestReport<B> report, ProgramRunner runner, TaskMonitor monitor)
            throws IOException, BadInputException {
        TestCaseResult<B> failure = report.failure();
        if (failure == null
                || report.outcome() != TestReport.Outcome.WRONG
                || report.summary().equals(NO_INPUT)) {
            return report;
        }
        state = Message.of("grading.state.probing");
        ConventionFinder.Fit<B> fit =
                new ConventionFinder<>(puzzle, runner, plan.timeLimit()).find(monitor.child(HINT_TIME_LIMIT));
        Convention<B> other = fit.convention();
        if (!fit.isPerfect() || !passesIn(other, failure.input(), runner, monitor)) {
            return report;
        }
        return report.withVerdict(
                report.outcome(),
                Message.of("grading.otherConvention", ConventionText.describe(puzzle, other, fit.otherText())),
                failure.failureMessages());
    }

    /** Whether the input that failed, if the convention can express it, and a round of small cases all pass. */
    private boolean passesIn(Convention<B> convention, List<B> failed, ProgramRunner runner, TaskMonitor monitor)
            throws IOException, BadInputException {
        if (puzzle.grader().conventions().accepts(failed, convention)
                && new CaseRunner<>(puzzle, runner, convention, false)
                        .run(failed, plan.timeLimit(), monitor)
                        .failed()) {
            return false;
        }
        TestPlan brief = new TestPlan(plan.seed(), HINT_CASES, plan.timeLimit(), false, Math.min(plan.maxSize(), 16));
        return new StressTester<>(puzzle, runner, convention, brief, phase -> {}).firstFailure(brief.maxSize(), monitor)
                == null;
    }
}
