package boardbench.go.engine;

import boardbench.core.TaskMonitor;
import boardbench.process.Program;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Sends commands of the Go Text Protocol, version 2, to an engine. Calls from several threads take turns. */
public final class GtpClient implements AutoCloseable {
    private static final int MAX_REPLY_LINES = 1000;

    private final EngineProcess process;
    private final Duration timeLimit;

    /** The lines of the reply that is arriving. */
    private final List<String> reply = new ArrayList<>();

    /** The commands that have no reply yet. There are several after a cancelled call. */
    private int unanswered;

    /** Starts an engine. It is ended if it takes longer than {@code timeLimit} over a command. */
    public GtpClient(Program command, Duration timeLimit) throws EngineException {
        process = new EngineProcess(new File(command.words().get(0)).getName(), command);
        this.timeLimit = timeLimit;
    }

    /**
     * Sends a command, and returns the text of its reply.
     *
     * @throws EngineException if the engine refuses the command, or fails
     * @throws CancellationException if the monitor is cancelled. The client can still be used.
     */
    public synchronized String send(String command, TaskMonitor monitor) throws EngineException {
        if (command.isBlank() || command.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a command is one line");
        }
        process.send(command);
        unanswered++;
        String text = "";
        while (unanswered > 0) {
            text = readReply(monitor.child(timeLimit));
            unanswered--;
        }
        if (text.startsWith("?")) {
            throw process.refused(command + ": " + text.substring(1).strip());
        }
        return text.substring(1).strip();
    }

    /** Reads a reply, which starts with {@code =} or {@code ?} and ends at an empty line. */
    private String readReply(TaskMonitor monitor) throws EngineException {
        while (true) {
            String line = process.readLine(monitor).orElseThrow(() -> process.timedOut(timeLimit));
            if (!line.isEmpty()) {
                reply.add(line);
                if ("=?".indexOf(reply.get(0).charAt(0)) < 0 || reply.size() > MAX_REPLY_LINES) {
                    throw process.badOutput(line);
                }
            } else if (!reply.isEmpty()) {
                String text = String.join("\n", reply);
                reply.clear();
                return text;
            }
        }
    }

    EngineException badReply(String text) {
        return process.badOutput(text);
    }

    /** Whether the engine has neither failed nor been closed. */
    public boolean isRunning() {
        return process.isRunning();
    }

    @Override
    public void close() {
        process.close();
    }
}
