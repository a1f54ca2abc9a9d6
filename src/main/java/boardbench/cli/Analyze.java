package boardbench.cli;

import boardbench.document.Reader;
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
final class Analyze implements Callable<Integer> {
    private final Inputs inputs;

    @Mixin
    private FileOperands.Many operands = new FileOperands.Many();

    @picocli.CommandLine.Option(names = "--json", description = "Print one JSON object a line.")
    private boolean json;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private TimeLimit limit = new TimeLimit();

    Analyze(Inputs inputs) {
        this.inputs = inputs;
    }

    static List<Option> options(Puzzle<?> puzzle) {
        return Stream.concat(puzzle.analyst().options().stream(), puzzle.plain().options().stream())
                .toList();
    }

    @Override
    public Integer call() throws Refusal {
        Operands named = Operands.of(operands.words, inputs.puzzles());

        Wishes wishes = reading.wishes();
        Duration time = limit.duration();
        // A mistake in the command is refused once, not blamed on every file.
        for (Reader<?> reader : inputs.readers(named.puzzle(), wishes)) {
            wishes.given().choices(options(reader.puzzle()));
        }
        if (named.puzzle() != null) {
            wishes.given().requireAmong(options(named.puzzle()), named.puzzle().id());
        }
        return new Analyzing(inputs, wishes, json, time).run(named);
    }
}
