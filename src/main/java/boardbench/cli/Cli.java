package boardbench.cli;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.puzzle.Puzzle;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs a command. */
public final class Cli {
    private static final Set<String> COMMANDS =
            Set.of("solve", "analyze", "generate", "render", "convert", "check", "stress", "completion");

    private final InputLoader inputs;

    public Cli(List<Puzzle<?>> puzzles, Terminal terminal) {
        inputs = new InputLoader(puzzles, terminal);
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
                return SolveCommand.answer(
                        inputs.read(words, InputSettings.NONE), TaskMonitor.DEFAULT_TIME_LIMIT, inputs.terminal());
            }
            if (command.equals("analyze") && isBare(words)) {
                return new BatchAnalyzer(inputs, InputSettings.NONE, json, TaskMonitor.DEFAULT_TIME_LIMIT)
                        .run(Operands.of(words, inputs.puzzles()));
            }
            return RootCommand.run(inputs, arguments);
        } catch (CommandException | RuntimeException | OutOfMemoryError failure) {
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
        if (failure instanceof CommandException error) {
            if (error.isUnheard()) {
                return ExitCode.DONE;
            }
            terminal.printError(error.reason());
        } else {
            terminal.printError(
                    Message.of(failure instanceof OutOfMemoryError ? "cli.memory" : "cli.fault", failure.toString()));
        }
        return ExitCode.BAD_INPUT;
    }
}
