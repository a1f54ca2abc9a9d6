package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Version;
import boardbench.export.ExportOptions;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import boardbench.text.TokenizedLine;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The commands as picocli parses them, with their help. */
@Command(
        name = "boardbench",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "A workbench for board puzzles. With no command, or with files, it opens the window.",
        footer = {
            "%nExit codes: 0 done, 1 the answer is no, 2 bad input or usage, 3 undecided in time.",
            "%nExample:",
            "  echo 'ABC C?B BCA' | boardbench solve latin"
        })
final class RootCommand {
    private RootCommand() {}

    static int run(InputLoader inputs, String... arguments) {
        Terminal terminal = inputs.terminal();
        CommandLine line = new CommandLine(new RootCommand(), CommandLine.defaultFactory());
        Function<Puzzle<?>, List<Option>> ofFormat =
                puzzle -> puzzle.plainFormat().options();
        Map<String, Runnable> commands = new LinkedHashMap<>();
        commands.put("solve", () -> add(line, inputs, new SolveCommand(inputs), ofFormat));
        commands.put("analyze", () -> add(line, inputs, new AnalyzeCommand(inputs), AnalyzeCommand::options));
        commands.put("generate", () -> add(line, inputs, new GenerateCommand(inputs), GenerateCommand::options));
        commands.put(
                "render",
                () -> RawOptionValues.offer(
                        add(line, inputs, new RenderCommand(inputs), RenderCommand::options), ExportOptions.ALL));
        commands.put("convert", () -> add(line, inputs, new ConvertCommand(inputs), ofFormat));
        commands.put("check", () -> add(line, inputs, new CheckCommand(inputs), ofFormat));
        commands.put("stress", () -> add(line, inputs, new StressCommand(inputs), ofFormat));
        // Setting a command up is slow, so only the help and the completion get all of them.
        if (arguments.length > 0 && commands.containsKey(arguments[0])) {
            commands.keySet().retainAll(Set.of(arguments[0]));
        }
        commands.values().forEach(Runnable::run);
        line.addSubcommand(new ShellCompletionCommand(terminal, line));
        line.setResourceBundle(variables(inputs.puzzles()));
        line.getCommandSpec().version(Messages.format("cli.version", Version.current()));
        line.getSubcommands()
                .values()
                .forEach(sub ->
                        sub.getCommandSpec().version(line.getCommandSpec().version()));
        line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        line.setOut(new PrintWriter(terminal.out(), true, UTF_8));
        line.setErr(new PrintWriter(terminal.err(), true, UTF_8));
        line.setParameterExceptionHandler((mistake, unused) -> {
            terminal.printError(usage(mistake));
            return ExitCode.BAD_INPUT;
        });
        line.setExecutionExceptionHandler((failure, unused, parsed) -> Cli.fail(failure, terminal));
        return line.execute(arguments);
    }

    private static CommandLine.Model.CommandSpec add(
            CommandLine line, InputLoader inputs, Object command, Function<Puzzle<?>, List<Option>> declared) {
        CommandLine sub = new CommandLine(command);
        line.addSubcommand(sub);
        RawOptionValues.offer(sub.getCommandSpec(), inputs.puzzles(), declared);
        sub.getCommandSpec().usageMessage().abbreviateSynopsis(true).longOptionsMaxWidth(28);
        return sub.getCommandSpec();
    }

    private static Message usage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        if (mistake instanceof UnmatchedArgumentException unmatched
                && command.getParent() == null
                && !unmatched.isUnknownOption()) {
            List<String> names = List.copyOf(command.getSubcommands().keySet());
            return Message.of(
                    "cli.unknownCommand",
                    TokenizedLine.quote(unmatched.getUnmatched().get(0)),
                    names);
        }
        return Message.of(
                "cli.usage",
                String.valueOf(mistake.getMessage()),
                command.getCommandSpec().qualifiedName());
    }

    /** The lists in the help come from the puzzles themselves. */
    private static ResourceBundle variables(List<Puzzle<?>> puzzles) {
        String names = puzzles.stream().map(Puzzle::id).collect(Collectors.joining(", "));
        String formats = puzzles.stream()
                .map(puzzle -> puzzle.id() + ": "
                        + puzzle.formats().stream().map(JudgeFormat::id).collect(Collectors.joining(", ")))
                .collect(Collectors.joining("\n"));
        return new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[][] {{"PUZZLES", names}, {"FORMATS", formats}};
            }
        };
    }
}
