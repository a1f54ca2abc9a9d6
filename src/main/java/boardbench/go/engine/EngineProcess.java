package boardbench.go.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.process.Launcher;
import boardbench.process.Program;
import boardbench.process.RunningProgram;
import boardbench.process.UsageReport;
import boardbench.text.TokenizedLine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * An engine that exchanges lines of text. Each of its streams has a thread, so that no call blocks for longer than its
 * time limit, whatever the engine does.
 */
final class EngineProcess implements AutoCloseable {
    private static final int MAX_LINE_LENGTH = 1 << 20;
    private static final int MAX_UNREAD_LINES = 64;
    private static final int LOG_LINES = 8;
    private static final int MAX_QUOTED_LENGTH = 300;
    private static final int POLL_MILLIS = 50;
    private static final int EXIT_MILLIS = 1000;

    private final String name;
    private final RunningProgram program;

    /** Writes the requests in order, and drops those that come after closing. */
    private final ExecutorService writer = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            EngineProcess::daemon,
            new ThreadPoolExecutor.DiscardPolicy());

    private final BlockingQueue<String> output = new ArrayBlockingQueue<>(MAX_UNREAD_LINES);
    private final Deque<String> log = new ConcurrentLinkedDeque<>();
    private final Thread outputReader;
    private final Thread logReader;

    private interface LineConsumer {
        void accept(String line) throws InterruptedException;
    }

    /** Starts an engine, which messages will call {@code name}. It ends with this JVM at the latest. */
    EngineProcess(String name, Program command) throws EngineException {
        this.name = name;
        try {
            program = Launcher.trusted().start(command, Redirect.PIPE, Redirect.PIPE, Redirect.PIPE);
        } catch (BadInputException e) {
            throw new EngineException(e.problem().message());
        }
        outputReader = daemon(() -> readLines(program.process().getInputStream(), output::put));
        logReader = daemon(() -> readLines(program.process().getErrorStream(), line -> {
            log.add(line + "\n");
            if (log.size() > LOG_LINES) {
                log.remove();
            }
        }));
        outputReader.start();
        logReader.start();
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "Go engine");
        thread.setDaemon(true);
        return thread;
    }

    /** Reads to the end of a stream. An overlong line is passed on in pieces, so that it cannot exhaust the memory. */
    private static void readLines(InputStream stream, LineConsumer consumer) {
        try (Reader in = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            StringBuilder line = new StringBuilder();
            for (int next = in.read(); next >= 0; next = in.read()) {
                line.append((char) next);
                if (next == '\n' || line.length() == MAX_LINE_LENGTH) {
                    consumer.accept(line.toString().strip());
                    line.setLength(0);
                }
            }
            if (!line.isEmpty()) {
                consumer.accept(line.toString().strip());
            }
        } catch (IOException | InterruptedException e) {
            // The engine was closed, and the end of this thread tells a waiting caller so.
        }
    }

    void send(String line) {
        writer.execute(() -> {
            try {
                OutputStream in = program.process().getOutputStream();
                in.write((line + "\n").getBytes(UTF_8));
                in.flush();
            } catch (IOException e) {
                // The engine has ended, which the wait for its reply reports.
            }
        });
    }

    /**
     * Waits for a line of output, and returns nothing once the monitor's time is up.
     *
     * @throws CancellationException if the monitor is cancelled
     */
    Optional<String> readLine(TaskMonitor monitor) throws EngineException {
        try {
            while (!monitor.shouldStop()) {
                boolean ended = !outputReader.isAlive();
                String line = output.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (line != null) {
                    return Optional.of(line);
                }
                if (ended) {
                    logReader.join(EXIT_MILLIS);
                    List<String> lines =
                            log().lines().filter(each -> !each.isEmpty()).toList();
                    // The last line is often only the system's word for a crash, so the one before it is shown too.
                    String last = String.join(" ", lines.subList(Math.max(0, lines.size() - 2), lines.size()));
                    throw fail(last.isEmpty() ? "engine.ended" : "engine.ended.saying", printable(last));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        monitor.throwIfCancelled();
        return Optional.empty();
    }

    /** Returns the last lines of the engine's standard error. */
    String log() {
        return UsageReport.parse(String.join("", log).getBytes(UTF_8)).errorOutput();
    }

    /** Ends the engine, and returns the error for its silence. */
    EngineException timedOut(Duration limit) {
        return fail("engine.silent", limit.toSeconds());
    }

    /** Ends the engine, and returns the error for output that its protocol does not allow. */
    EngineException badOutput(String line) {
        return fail("engine.badOutput", TokenizedLine.quote(printable(line)));
    }

    /** Returns the error for a request that the engine has refused. It can still take other requests. */
    EngineException refused(String reason) {
        return new EngineException("engine.refused", name, printable(reason));
    }

    private EngineException fail(String key, Object detail) {
        close();
        return new EngineException(key, name, detail);
    }

    private static String printable(String text) {
        return text.substring(0, Math.min(text.length(), MAX_QUOTED_LENGTH)).replaceAll("\\p{Cc}", " ");
    }

    boolean isRunning() {
        return !writer.isShutdown() && outputReader.isAlive();
    }

    @Override
    public void close() {
        program.close();
        writer.shutdownNow();
        outputReader.interrupt();
    }
}
