package boardbench.app.code;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.grading.CaseLog;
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
import boardbench.process.build.ProgramSources;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.grading.Convention;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One test of a program or a class. It works in a background job, while the window polls its state, cases and rows. */
final class ProgramTestRun<B> {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(20);

    private final Puzzle<B> puzzle;
    private final ProgramLocation location;
    private final @Nullable Convention<B> convention;
    private final TestPlan plan;
    private final CaseLog<B> log;
    private final SourceStore store = new SourceStore();
    private final Map<TestReport<B>, ProgramSources> sourcesByReport =
            Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<Path, Long> modifiedTimes = new ConcurrentHashMap<>();
    private volatile Supplier<Message> state = () -> Message.of("classroom.reading");
    private volatile @Nullable ClassGrader<B> classGrader;
    private volatile List<String> skipped = List.of();
    private volatile boolean hasEnded;

    ProgramTestRun(ProgramLocation location, TestSettings<B> settings, Document<B> document) {
        this.location = location;
        puzzle = document.puzzle();
        convention = settings.conventionFor(document.format());
        plan = settings.plan();
        log = new CaseLog<>(settings.values().get(TestSettings.OWN_BOARDS) ? document.boards() : List.of());
    }

    /** Waits until the test knows the convention of a single program. It is empty if the test has ended before that. */
    Optional<Convention<B>> awaitConvention(TaskMonitor monitor) {
        while (convention == null && !hasEnded && cases().isEmpty()) {
            monitor.throwIfCancelled();
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
        return Optional.ofNullable(convention)
                .or(() -> cases().stream().findFirst().map(CaseLog.Entry::convention));
    }

    TestPlan plan() {
        return plan;
    }

    Message state() {
        return state.get();
    }

    /** The cases so far. There are none for a class. */
    List<CaseLog.Entry<B>> cases() {
        return log.entries();
    }

    boolean isClass() {
        return classGrader != null;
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

    /** The program of a row of the class. */
    Optional<ProgramSources> sourcesOf(ResultRow<B> row) {
        return Optional.ofNullable(sourcesByReport.get(row.report()));
    }

    /** Whether a file of a single program was saved after this test read it. An editor may remove it while it saves. */
    boolean isOutdated() {
        return modifiedTimes.entrySet().stream().anyMatch(entry -> {
            long time = entry.getKey().toFile().lastModified();
            return time != 0 && time != entry.getValue();
        });
    }

    /**
     * Returns the report on a single program, or empty for a class.
     *
     * @param onRead is told the files of a single program before they are tested, on another thread
     */
    Optional<TestReport<B>> run(Consumer<ProgramSources> onRead, TaskMonitor monitor)
            throws IOException, BadInputException {
        Path path = location.path();
        if (path == null) {
            return Optional.of(testCommand(monitor));
        }
        try (Roster roster = Roster.read(List.of(path), null)) {
            skipped = roster.skipped();
            if (roster.isClass()) {
                testClass(roster, monitor);
                return Optional.empty();
            }
            ProgramTester<B> tester = new ProgramTester<>(puzzle, convention, plan, Launcher.safest()).withLog(log);
            state = tester::state;
            ClassGrader<B> grader = new ClassGrader<>(roster, (sources, task) -> {
                onRead.accept(keepAndWatch(sources, path));
                return tester.test(sources, task);
            });
            try {
                grader.run(monitor, row -> {});
            } finally {
                hasEnded = true;
            }
            ResultRow<B> only = grader.rows().get(0);
            return Optional.of(
                    Optional.ofNullable(only.report()).orElseThrow(() -> new BadInputException(only.reason())));
        }
    }

    private ProgramSources keepAndWatch(ProgramSources sources, Path named) throws IOException {
        boolean isUnpacked = !Files.isSameFile(sources.entry(), named);
        Stream<Path> originals = isUnpacked
                ? sources.files().stream()
                        .map(file -> Files.isDirectory(named)
                                ? named.resolve(sources.folder().relativize(file))
                                : named)
                : sources.files().stream();
        originals.forEach(file -> modifiedTimes.put(file, file.toFile().lastModified()));
        return isUnpacked ? store.copy(sources) : sources;
    }

    private void testClass(Roster roster, TaskMonitor monitor) {
        ProgramTester<B> tester = new ProgramTester<>(puzzle, convention, plan.forClass(), Launcher.safest());
        ClassGrader<B> grader = new ClassGrader<>(roster, (sources, task) -> {
            TestReport<B> report = tester.test(sources, task);
            sourcesByReport.put(report, store.copy(sources));
            return report;
        });
        state = grader::state;
        classGrader = grader;
        grader.run(monitor, row -> {});
    }

    /** A typed command runs directly. */
    private TestReport<B> testCommand(TaskMonitor monitor) throws IOException, BadInputException {
        File folder = new File(location.folder());
        if (!folder.isDirectory()) {
            throw new BadInputException(Message.of("code.command.noFolder", folder.toString()));
        }
        ProgramTester<B> tester = new ProgramTester<>(puzzle, convention, plan, Launcher.trusted()).withLog(log);
        state = tester::state;
        try (SubprocessRunner runner = new SubprocessRunner(Program.parse(location.text(), folder.toPath()))) {
            return tester.test(runner, monitor);
        }
    }

    /** Deletes the copies of the sources. */
    void close() {
        store.close();
    }
}
