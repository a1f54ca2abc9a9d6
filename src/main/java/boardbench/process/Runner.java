package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import java.io.IOException;
import java.time.Duration;

/** Runs a program once. */
public interface Runner {
    /**
     * One run's input and limits.
     *
     * @param asArguments whether the words of the input are passed as arguments, with nothing on standard input
     */
    record Request(String input, boolean asArguments, Duration timeLimit, int maxMebibytes) {}

    /** Throws {@link BadInputException} if the program cannot be started. */
    ProcessResult run(Request request, TaskMonitor monitor) throws IOException, BadInputException;
}
