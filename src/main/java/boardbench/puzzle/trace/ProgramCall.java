package boardbench.puzzle.trace;

import boardbench.puzzle.code.CodeState;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call of a function of the user's program. Two calls are equal only if they are the same call. */
public final class ProgramCall {
    private final @Nullable ProgramCall caller;
    private final int callingStep;
    private final int firstStep;
    private final int depth;
    private final String function;
    private final List<CodeState.Variable> arguments;

    public ProgramCall(
            @Nullable ProgramCall caller,
            int callingStep,
            int firstStep,
            String function,
            List<CodeState.Variable> arguments) {
        this.caller = caller;
        this.callingStep = callingStep;
        this.firstStep = firstStep;
        this.function = function;
        this.arguments = arguments;
        depth = caller == null ? 1 : caller.depth + 1;
    }

    public @Nullable ProgramCall caller() {
        return caller;
    }

    /** The caller's step that made this call, or 0 if it has no caller. */
    public int callingStep() {
        return callingStep;
    }

    public int firstStep() {
        return firstStep;
    }

    /** The number of active calls, with this one. */
    public int depth() {
        return depth;
    }

    public String function() {
        return function;
    }

    /** The arguments as they were passed. */
    public List<CodeState.Variable> arguments() {
        return arguments;
    }

    /** Whether the function has called itself. */
    public boolean isRecursive() {
        return caller != null && caller.function.equals(function);
    }

    /** This call and its callers, from the inside out. */
    public Stream<ProgramCall> withCallers() {
        return Stream.iterate(this, Objects::nonNull, call -> call.caller);
    }

    /** The call as a debugger shows it, such as {@code tile(r=0, c=4)}. */
    @Override
    public String toString() {
        return arguments.stream()
                .map(argument -> argument.name() + "=" + argument.value())
                .collect(Collectors.joining(", ", function + "(", ")"));
    }
}
