package boardbench.cli;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.puzzle.Puzzle;
import java.io.File;
import java.util.ArrayList;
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
            List<String> words = new ArrayList<>(List.of(arguments));
            String command = words.isEmpty() ? "" : words.remove(0);
            boolean json = command.equals("analyze") && words.remove("--json");
            if (command.equals("solve") && isBare(words)) {
                return Solve.answer(inputs.read(words, Wishes.NONE), Budget.USUAL, inputs.terminal());
            }
            if (command.equals("analyze") && isBare(words)) {
                return new Analyzing(inputs, Wishes.NONE, json, Budget.USUAL).run(Operands.of(words, inputs.puzzles()));
            }
            return Commands.run(inputs, arguments);
        } catch (Refusal | RuntimeException | OutOfMemoryError failure) {
            return fail(failure, inputs.terminal());
        }
    }

    /** Calls without options go around picocli, which takes several times as long to load as the rest takes to run. */
    private static boolean isBare(List<String> arguments) {
        for (String argument : arguments) {
            if (argument.length() > 1 && argument.charAt(0) == '-') {
                return false;
            }
        }
        return !arguments.isEmpty();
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
