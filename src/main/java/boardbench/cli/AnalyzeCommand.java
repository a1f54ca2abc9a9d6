package boardbench.cli;

import boardbench.document.DocumentReader;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "analyze",
        description = "Report what there is to know about boards.",
        footer = {
            "%nExamples:",
            "  echo 8 0 0 | boardbench analyze tromino --count",
            "  boardbench analyze go games/ --json"
        })
final class AnalyzeCommand implements Callable<Integer> {
    private final InputLoader inputs;

    @Mixin
    private FileOperands.Many operands = new FileOperands.Many();

    @picocli.CommandLine.Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    @Mixin
    private InputOptions reading = new InputOptions();

    @Mixin
    private TimeLimitOption limit = new TimeLimitOption();

    AnalyzeCommand(InputLoader inputs) {
        this.inputs = inputs;
    }

    static List<Option> options(Puzzle<?> puzzle) {
        return Stream.concat(puzzle.analyzer().options().stream(), puzzle.plainFormat().options().stream())
                .toList();
    }

    @Override
    public Integer call() throws CommandException {
        Operands named = Operands.of(operands.words, inputs.puzzles());

        InputSettings settings = reading.settings();
        Duration time = limit.duration();
        // A mistake in the command is refused once, not blamed on every file.
        for (DocumentReader<?> reader : inputs.readers(named.puzzle(), settings)) {
            settings.given().optionValues(options(reader.puzzle()));
        }
        if (named.puzzle() != null) {
            settings.given()
                    .requireAmong(options(named.puzzle()), named.puzzle().id());
        }
        return new BatchAnalyzer(inputs, settings, json, time).run(named);
    }
}
