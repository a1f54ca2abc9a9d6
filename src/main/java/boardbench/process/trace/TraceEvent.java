package boardbench.process.trace;

import boardbench.process.build.DebugBuild;
import java.util.List;

/**
 * What a tracer sees each time that the program stops: where it is, and what has changed since the last event.
 *
 * @param file the index of the source in {@link DebugBuild#sources}
 * @param depth the number of the program's own calls that are active, from 1
 * @param variables the variables of the innermost call, followed by the global ones
 * @param rows the rows of arrays that may have changed
 * @param output the text that has been printed since the last event
 */
public record TraceEvent(
        Kind kind,
        int file,
        int line,
        int depth,
        String function,
        List<Variable> variables,
        List<Row> rows,
        String output) {
    /** Why the program has stopped. */
    public enum Kind {
        /** The first line of a call is about to run. */
        CALL,
        /** Another line is about to run. */
        LINE,
        /** A call is about to return. Not every tracer reports this. */
        RETURN,
        /** The program has ended by itself. */
        EXIT,
        /** The program has crashed. The function is the name of the signal or the exception, and the line is 0 if unknown. */
        CRASH
    }

    /** A variable and its value as text. */
    public record Variable(String name, String value, boolean isArgument) {}

    /**
     * The start of a row of an array. A cell is a number, a printable character, 0 or 1 for a flag, or empty if it has
     * not been initialised.
     *
     * @param index the row's index, or {@link #FLAT} if the array has one dimension
     */
    public record Row(String array, int index, List<String> cells) {
        public static final int FLAT = -1;
    }
}
