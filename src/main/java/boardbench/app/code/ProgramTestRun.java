package boardbench.app.code;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.grading.ProgramTester;
import boardbench.grading.TestPlan;
import boardbench.grading.TestReport;
import boardbench.grading.classroom.ClassGrader;
import boardbench.grading.classroom.ResultRow;
import boardbench.grading.classroom.Roster;
import boardbench.i18n.Message;
import boardbench.process.Launcher;
import boardbench.process.Program;
import boardbench.process.SubprocessRunner;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of Test My Program. It works in a background job, while the dialog polls its state and its rows. */
final class ProgramTestRun<B> {
    private final Puzzle<B> puzzle;
    private final @Nullable Convention<B> convention;
    private final TestPlan plan;
    private volatile Supplier<Message> state = () -> Message.of("classroom.reading");
    private volatile @Nullable ClassGrader<B> classGrader;
    private volatile List<String> skipped = List.of();

    ProgramTestRun(Puzzle<B> puzzle, @Nullable Convention<B> convention, TestPlan plan) {
        this.puzzle = puzzle;
        this.convention = convention;
        this.plan = plan;
    }

    Message state() {
        return state.get();
    }

    /** The table so far. It is empty unless a class is being tested. */
    List<ResultRow<B>> rows() {
        ClassGrader<B> grader = classGrader;
        return grader == null ? List.of() : grader.rows();
    }

    /** The files of a class that belong to no submission. */
    List<String> skipped() {
        return skipped;
    }

    /** Tests a source, a folder or a zip. Returns the report on a single program, or empty for a class. */
    Optional<TestReport<B>> testFiles(Path path, Launcher launcher, TaskMonitor monitor) throws BadInputException {
        try (Roster roster = Roster.read(List.of(path), null)) {
            ProgramTester<B> tester =
                    new ProgramTester<>(puzzle, convention, roster.isClass() ? plan.forClass() : plan, launcher);
            ClassGrader<B> grader = new ClassGrader<>(roster, tester::test);
            state = roster.isClass() ? grader::state : tester::state;
            classGrader = roster.isClass() ? grader : null;
            skipped = roster.skipped();
            grader.run(monitor, row -> {});
            if (roster.isClass()) {
                return Optional.empty();
            }
            ResultRow<B> only = grader.rows().get(0);
            return Optional.of(
                    Optional.ofNullable(only.report()).orElseThrow(() -> new BadInputException(only.reason())));
        }
    }

    /** Tests a typed command, which runs directly. */
    Optional<TestReport<B>> testCommand(String command, File folder, TaskMonitor monitor)
            throws IOException, BadInputException {
        if (!folder.isDirectory()) {
            throw new BadInputException(Message.of("app.stress.noFolder", folder.toString()));
        }
        ProgramTester<B> tester = new ProgramTester<>(puzzle, convention, plan, Launcher.trusted());
        state = tester::state;
        try (SubprocessRunner runner = new SubprocessRunner(Program.parse(command, folder.toPath()))) {
            return Optional.of(tester.test(runner, monitor));
        }
    }
}
