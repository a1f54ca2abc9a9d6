package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import java.io.IOException;
import java.time.Duration;

/** Runs a user's program on one input at a time. {@link SubprocessRunner} is the implementation outside the tests. */
public interface ProgramRunner {
    /**
     * One run's input and limits.
     *
     * @param asArguments whether the words of the input are passed as arguments, with nothing on standard input
     * @param timeLimit the processor time that the program may use
     */
    record Request(String input, boolean asArguments, Duration timeLimit, int maxOutputMebibytes) {}

    /** Throws {@link BadInputException} if the program cannot be started. */
    ProcessResult run(Request request, TaskMonitor monitor) throws IOException, BadInputException;
}
