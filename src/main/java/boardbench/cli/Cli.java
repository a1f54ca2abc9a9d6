package boardbench.cli;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.document.Reading;
import boardbench.puzzle.Puzzle;
import java.io.File;
import java.util.List;
import java.util.Set;

/** Runs a command. */
public final class Cli {
    private static final Set<String> COMMANDS =
            Set.of("solve", "analyze", "generate", "render", "convert", "check", "stress", "completion");

    private final Inputs inputs;

    public Cli(List<Puzzle<?>> puzzles, Terminal terminal) {
        inputs = new Inputs(puzzles, terminal);
    }

    /** Whether arguments are meant for the command line, and are not files for the window. */
    public static boolean takes(String... arguments) {
        return arguments.length > 0 && (COMMANDS.contains(arguments[0]) || !new File(arguments[0]).exists());
    }

    /** Gives the exit code. */
    public int run(String... arguments) {
        try {
            if (isBareSolve(arguments)) {
                Reading<?> reading = inputs.read(List.of(arguments).subList(1, arguments.length), Wishes.NONE);
                return Solve.answer(reading, Budget.USUAL, inputs.terminal());
            }
            return Commands.run(inputs, arguments);
        } catch (Refusal | RuntimeException | OutOfMemoryError failure) {
            return fail(failure, inputs.terminal());
        }
    }

    /** The commonest call goes around picocli, which takes several times as long to load as the rest takes to run. */
    private static boolean isBareSolve(String... arguments) {
        for (String argument : arguments) {
            if (argument.length() > 1 && argument.charAt(0) == '-') {
                return false;
            }
        }
        return arguments.length > 1 && arguments[0].equals("solve");
    }

    static int fail(Throwable failure, Terminal terminal) {
        if (failure instanceof Refusal refusal) {
            if (refusal.isUnheard()) {
                return Exit.DONE;
            }
            terminal.tell(refusal.reason());
        } else {
            terminal.tell(
                    Message.of(failure instanceof OutOfMemoryError ? "cli.memory" : "cli.fault", failure.toString()));
        }
        return Exit.BAD_INPUT;
    }
}
