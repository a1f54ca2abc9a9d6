package boardbench.grading.classroom;

import boardbench.core.BadInputException;
import boardbench.core.IoErrorMessages;
import boardbench.core.TaskMonitor;
import boardbench.grading.TestReport;
import boardbench.i18n.Message;
import boardbench.process.build.ProgramSources;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tests the submissions of a roster in parallel. Whatever goes wrong with one of them affects only its own rows. */
public final class ClassGrader<B> {
    /** The heap that one test may need, which is mostly for copies of a program's output. */
    private static final long HEAP_PER_TEST = 200L << 20;

    private static final Duration POLL_INTERVAL = Duration.ofMillis(10);
    private static final Duration CLEAN_UP_TIME = Duration.ofSeconds(3);

    /**
     * Ctrl+C reaches the running programs a moment before it cancels the run. A failure is recorded only after this
     * delay, so that a student is not blamed for it.
     */
    private static final Duration SIGNAL_DELAY = Duration.ofMillis(100);

    private static final int MAX_NAMES_IN_REASON = 3;

    private final Roster roster;
    private final List<Submission> submissions;
    private final Tester<B> tester;
    private final AtomicReferenceArray<@Nullable List<ResultRow<B>>> results;
    private final AtomicInteger finished = new AtomicInteger();

    /** Tests one program. It is called from several threads. */
    public interface Tester<B> {
        TestReport<B> test(ProgramSources program, TaskMonitor monitor) throws IOException;
    }

    /** Receives the rows in the order of the roster. */
    public interface RowListener<B, E extends Exception> {
        void accept(ResultRow<B> row) throws E;
    }

    public ClassGrader(Roster roster, Tester<B> tester) {
        this.roster = roster;
        this.tester = tester;
        submissions = roster.submissions();
        results = new AtomicReferenceArray<>(submissions.size());
    }

    /** The progress in words. This method is thread-safe. */
    public Message state() {
        return Message.of("classroom.progress", finished.get(), submissions.size());
    }

    /** The table so far, with a row for each submission that has no result yet. This method is thread-safe. */
    public List<ResultRow<B>> rows() {
        return IntStream.range(0, submissions.size())
                .boxed()
                .flatMap(index -> rowsOf(index).stream())
                .toList();
    }

    private List<ResultRow<B>> rowsOf(int index) {
        List<ResultRow<B>> rows = results.get(index);
        return rows != null
                ? rows
                : List.of(ResultRow.untested(submissions.get(index), Message.of("classroom.notReached")));
    }

    /** Tests every submission, and calls the listener on this thread. After a cancellation, it still gets every row. */
    public <E extends Exception> void run(TaskMonitor monitor, RowListener<B, E> listener) throws E {
        Runtime runtime = Runtime.getRuntime();
        ExecutorService workers = Executors.newFixedThreadPool(
                (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_TEST)));
        // The tests get a monitor of their own, so that they can be stopped if the listener fails.
        TaskMonitor tests = monitor.child(ChronoUnit.FOREVER.getDuration());
        try {
            IntStream.range(0, submissions.size()).forEach(index -> workers.execute(() -> gradeAndStore(index, tests)));
            for (int index = 0; index < submissions.size(); index++) {
                awaitResult(index, monitor, tests);
                for (ResultRow<B> row : rowsOf(index)) {
                    listener.accept(row);
                }
            }
        } finally {
            tests.cancel();
            awaitCleanUp(workers);
        }
    }

    /** Waits for a result or a cancellation. Meanwhile it reports the progress of the class, or of the only program. */
    private void awaitResult(int index, TaskMonitor monitor, TaskMonitor tests) {
        try {
            while (results.get(index) == null) {
                monitor.reportProgress(
                        submissions.size() > 1 ? (double) finished.get() / submissions.size() : tests.progress());
                LockSupport.parkNanos(POLL_INTERVAL.toNanos());
            }
        } catch (CancellationException e) {
            // The row stays untested.
        }
    }

    private static void awaitCleanUp(ExecutorService workers) {
        workers.shutdown();
        try {
            workers.awaitTermination(CLEAN_UP_TIME.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void gradeAndStore(int index, TaskMonitor monitor) {
        if (monitor.isCancelled()) {
            return;
        }
        Submission submission = submissions.get(index);
        List<ResultRow<B>> rows;
        try {
            rows = grade(submission, monitor);
        } catch (BadInputException e) {
            Message reason = Message.of("classroom.refused", e.problem().message());
            rows = List.of(ResultRow.error(submission, reason, List.of()));
        } catch (IOException e) {
            rows = List.of(ResultRow.untested(submission, Message.of("classroom.fault", IoErrorMessages.of(e))));
        } catch (RuntimeException | Error e) {
            rows = List.of(ResultRow.untested(submission, Message.of("classroom.fault", e.toString())));
        }
        if (!rows.stream().allMatch(ResultRow::isRight)) {
            LockSupport.parkNanos(SIGNAL_DELAY.toNanos());
        }
        if (!monitor.isCancelled()) {
            finished.incrementAndGet();
            results.set(index, rows);
        }
    }

    private List<ResultRow<B>> grade(Submission submission, TaskMonitor monitor) throws IOException, BadInputException {
        if (submission.program() != null) {
            return List.of(test(
                    submission, ProgramSources.of(submission.program()), submission.location(), List.of(), monitor));
        }
        try (UnpackedSubmission copy = new UnpackedSubmission(roster.charset())) {
            List<ProgramSources> programs = copy.unpack(submission.parts());
            List<String> skipped = copy.skipped(programs);
            List<ResultRow<B>> rows = new ArrayList<>();
            for (ProgramSources program : programs) {
                rows.add(test(submission, program, copy.location(program.entry()), skipped, monitor));
            }
            return rows.isEmpty()
                    ? List.of(
                            ResultRow.error(submission, whyNoProgram(submission, skipped, copy.hasSources()), skipped))
                    : rows;
        }
    }

    private ResultRow<B> test(
            Submission submission, ProgramSources program, String file, List<String> skipped, TaskMonitor monitor)
            throws IOException {
        TestReport<B> report = tester.test(program, monitor);
        return new ResultRow<>(submission.name(), file, report.outcome(), report.reason(), report, skipped);
    }

    private static Message whyNoProgram(Submission submission, List<String> files, boolean hasSources) {
        if (submission.parts().get(0).kind() == FileNode.Kind.SPECIAL) {
            return Message.of("classroom.special");
        }
        if (files.isEmpty()) {
            return Message.of("classroom.nothing");
        }
        List<Object> names = new ArrayList<>(files.subList(0, Math.min(files.size(), MAX_NAMES_IN_REASON)));
        if (files.size() > names.size()) {
            names.add(Message.of("classroom.more", files.size() - names.size()));
        }
        return Message.of(hasSources ? "classroom.noMain" : "classroom.noProgram", names);
    }
}
