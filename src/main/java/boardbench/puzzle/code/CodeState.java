package boardbench.puzzle.code;

import java.util.List;

/**
 * What a debugger would show just after a line has run.
 *
 * @param label the line's label in the {@link CodeListing}, or empty if the program is not running
 * @param stack the calls with their arguments, with the innermost call last
 * @param variables the local variables of the innermost call
 */
public record CodeState(String label, List<String> stack, List<Variable> variables) {
    public static final CodeState NOT_RUNNING = new CodeState("", List.of(), List.of());

    /** A variable and its value as text. */
    public record Variable(String name, String value) {
        public Variable(String name, int value) {
            this(name, Integer.toString(value));
        }
    }
}
