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

    private final InputLoader loader;

    public Cli(List<Puzzle<?>> puzzles, Terminal terminal) {
        loader = new InputLoader(puzzles, terminal);
    }

    /** Whether arguments are meant for the command line, and are not files for the window. */
    public static boolean isCommand(String... arguments) {
        return arguments.length > 0 && (COMMANDS.contains(arguments[0]) || !new File(arguments[0]).exists());
    }

    /** Gives the exit code. */
    public int run(String... arguments) {
        try {
            List<String> words = new ArrayList<>(List.of(arguments));
            String command = words.isEmpty() ? "" : words.remove(0);
            boolean json = command.equals("analyze") && words.remove("--json");
            if (command.equals("solve") && hasOnlyOperands(words)) {
                return SolveCommand.printAnswers(
                        loader.read(words, InputSettings.NONE), TaskMonitor.DEFAULT_TIME_LIMIT, loader.terminal());
            }
            if (command.equals("analyze") && hasOnlyOperands(words)) {
                return new BatchAnalyzer(loader, InputSettings.NONE, json, TaskMonitor.DEFAULT_TIME_LIMIT)
                        .run(Operands.of(words, loader.puzzles()));
            }
            return RootCommand.run(loader, arguments);
        } catch (CommandException | RuntimeException | OutOfMemoryError failure) {
            return reportFailure(failure, loader.terminal());
        }
    }

    /** Calls without options go around picocli, which takes several times as long to load as the rest takes to run. */
    private static boolean hasOnlyOperands(List<String> arguments) {
        for (String argument : arguments) {
            if (argument.length() > 1 && argument.charAt(0) == '-') {
                return false;
            }
        }
        return !arguments.isEmpty();
    }

    static int reportFailure(Throwable failure, Terminal terminal) {
        if (failure instanceof CommandException error) {
            if (error.isBrokenPipe()) {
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
