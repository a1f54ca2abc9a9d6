package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.IoErrorMessages;
import boardbench.core.TaskMonitor;
import boardbench.document.AtomicFileWriter;
import boardbench.document.DocumentReader;
import boardbench.grading.StressTester;
import boardbench.grading.TestCaseResult;
import boardbench.i18n.Message;
import boardbench.process.Program;
import boardbench.text.TextPreview;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "stress",
        description = "Test a program, and print the smallest input on which it is wrong.",
        footer = {"%nExample:", "  boardbench stress match3 -o failing.txt -- python3 solution.py"})
final class StressCommand implements Callable<Integer> {
    private final InputLoader loader;

    @Parameters(index = "0", paramLabel = "PUZZLE", description = "One of ${PUZZLES}.")
    private String puzzle = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "The program and its arguments, after --. No shell is used.")
    private List<String> command = new ArrayList<>();

    @picocli.CommandLine.Option(names = "--seed", paramLabel = "N", description = "The same seed repeats the run.")
    private long seed = new Random().nextInt(1_000_000);

    @picocli.CommandLine.Option(
            names = "--cases",
            paramLabel = "N",
            description = "How many inputs to try (default: 500).")
    private int cases = StressTester.Plan.DEFAULT_CASES;

    @picocli.CommandLine.Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "The time limit for each case (default: 2).")
    private double seconds = StressTester.Plan.DEFAULT_SECONDS;

    @picocli.CommandLine.Option(names = "--strict", description = CheckCommand.STRICT_HELP)
    private boolean strict;

    @picocli.CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also write the failing input to this file.")
    private @Nullable String output;

    @Mixin
    private InputOptions inputOptions = new InputOptions();

    StressCommand(InputLoader loader) {
        this.loader = loader;
    }

    @Override
    public Integer call() throws CommandException {
        if (cases < 1) {
            throw new CommandException("cli.positive", "--cases");
        }
        DocumentReader<?> reader = loader.readers(Operands.puzzle(puzzle, loader.puzzles()), inputOptions.settings())
                .get(0);
        inputOptions
                .rawOptions()
                .requireApplicable(reader.format().options(), reader.puzzle().id());
        return test(
                reader,
                new StressTester.Plan(
                        new Program(command, Path.of("").toAbsolutePath()),
                        seed,
                        cases,
                        TimeLimitOption.duration(seconds),
                        strict));
    }

    private <B> int test(DocumentReader<B> reader, StressTester.Plan plan) throws CommandException {
        Terminal terminal = loader.terminal();
        StressTester<B> stress = new StressTester<>(reader.puzzle(), reader.format(), plan);
        StressTester.Report<B> report = new ProgressLine(terminal, stress::state).showWhile(() -> {
            try {
                return stress.run(TaskMonitor.unlimited());
            } catch (BadInputException e) {
                throw new CommandException(e.problem().message());
            } catch (IOException e) {
                throw new CommandException("grading.scratch", IoErrorMessages.of(e));
            }
        });
        TestCaseResult<B> failure = report.failure();
        if (failure == null) {
            for (Message line : report.lines(plan)) {
                terminal.print(line);
            }
            return ExitCode.DONE;
        }
        report.lines(plan).forEach(terminal::printError);
        terminal.print(out -> out.field(failure.inputText().stripTrailing()).endLine());
        printPreview(
                "grading.expected", StressTester.expectedOutput(failure.input(), reader.puzzle(), reader.format()));
        printPreview("grading.actual", failure.processResult().output());
        printPreview("grading.errors", failure.processResult().errorOutput());
        save(failure.inputText());
        return ExitCode.NO;
    }

    private void printPreview(String key, String text) {
        if (!text.isBlank()) {
            loader.terminal().printError(Message.of("cli.stress.text", Message.of(key), TextPreview.of(text)));
        }
    }

    private void save(String input) throws CommandException {
        if (output != null) {
            try {
                AtomicFileWriter.write(InputLoader.path(output), out -> out.write(input.getBytes(UTF_8)));
            } catch (IOException e) {
                throw new CommandException("document.save.failed", output, IoErrorMessages.of(e));
            }
        }
    }
}
