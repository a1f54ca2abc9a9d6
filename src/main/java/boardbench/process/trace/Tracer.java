package boardbench.process.trace;

import boardbench.core.BadInputException;
import boardbench.process.Launcher;
import boardbench.process.RunningProgram;
import java.io.IOException;
import java.nio.file.Path;

/** Follows a program that runs under the debugger of its language. */
interface Tracer {
    /** Receives the events, and returns false in order to end the trace. */
    interface Listener {
        boolean accept(TraceEvent event);
    }

    /** Starts the debugger. The input is in a file in a folder that the sandbox shows. */
    RunningProgram start(Launcher launcher, Path input, Path errors) throws BadInputException;

    /** Delivers the events until the program ends, the listener has had enough, or the debugger is killed. */
    void follow(Process debugger, Path errors, Listener listener) throws IOException;
}
