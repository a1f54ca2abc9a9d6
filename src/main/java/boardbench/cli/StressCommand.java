package boardbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.IoCause;
import boardbench.board.Message;
import boardbench.board.text.Excerpt;
import boardbench.document.Reader;
import boardbench.document.SafeFile;
import boardbench.judge.Program;
import boardbench.judge.Stress;
import boardbench.judge.Trial;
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
    private final Inputs inputs;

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
    private int cases = Stress.Plan.USUAL_CASES;

    @picocli.CommandLine.Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "The time for each case (default: 2).")
    private double seconds = Stress.Plan.USUAL_SECONDS;

    @picocli.CommandLine.Option(names = "--strict", description = Check.STRICT)
    private boolean strict;

    @picocli.CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also write the failing input to this file.")
    private @Nullable String output;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    StressCommand(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public Integer call() throws Refusal {
        if (cases < 1) {
            throw new Refusal("cli.positive", "--cases");
        }
        Reader<?> reader = inputs.readers(Operands.puzzle(puzzle, inputs.puzzles()), reading.wishes())
                .get(0);
        reading.given().requireAmong(reader.format().options(), reader.puzzle().id());
        return test(
                reader,
                new Stress.Plan(
                        new Program(command, Path.of("").toAbsolutePath()),
                        seed,
                        cases,
                        TimeLimit.duration(seconds),
                        strict));
    }

    private <B> int test(Reader<B> reader, Stress.Plan plan) throws Refusal {
        Terminal terminal = inputs.terminal();
        Stress<B> stress = new Stress<>(reader.puzzle(), reader.format(), plan);
        Stress.Report<B> report = new Progress(terminal, stress::state).during(() -> {
            try {
                return stress.run(Budget.unlimited());
            } catch (BadInputException e) {
                throw new Refusal(e.problem().message());
            } catch (IOException e) {
                throw new Refusal("judge.scratch", IoCause.of(e));
            }
        });
        Trial<B> failure = report.failure();
        if (failure == null) {
            for (Message line : report.lines(plan)) {
                terminal.print(line);
            }
            return Exit.DONE;
        }
        report.lines(plan).forEach(terminal::tell);
        terminal.print(out -> out.field(failure.text().stripTrailing()).endLine());
        show("judge.expected", Stress.expected(failure.input(), reader.format()));
        show("judge.actual", failure.run().output());
        show("judge.errors", failure.run().errors());
        save(failure.text());
        return Exit.NO;
    }

    private void show(String key, String text) {
        if (!text.isBlank()) {
            inputs.terminal().tell(Message.of("cli.stress.text", Message.of(key), Excerpt.of(text)));
        }
    }

    private void save(String input) throws Refusal {
        if (output != null) {
            try {
                SafeFile.write(Inputs.path(output), out -> out.write(input.getBytes(UTF_8)));
            } catch (IOException e) {
                throw new Refusal("document.save.failed", output, IoCause.of(e));
            }
        }
    }
}
