package boardbench.cli;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.board.text.Line;
import boardbench.board.text.Sink;
import boardbench.document.Reader;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description = "Print a new board.",
        footer = {"%nExample:", "  boardbench generate latin --size 6 --difficulty medium --seed 7"})
final class Generate implements Callable<Integer> {
    private final Inputs inputs;

    @Parameters(paramLabel = "PUZZLE", description = "One of ${PUZZLES}.")
    private String puzzle = "";

    @picocli.CommandLine.Option(names = "--size", paramLabel = "N|ROWSxCOLUMNS", description = "The size of the board.")
    private @Nullable String size;

    @picocli.CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same boards.")
    private long seed = new Random().nextLong();

    @picocli.CommandLine.Option(
            names = "--number",
            paramLabel = "N",
            description = "How many boards, with an empty line between them (default: 1).")
    private int number = 1;

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    @Mixin
    private TimeLimit limit = new TimeLimit();

    Generate(Inputs inputs) {
        this.inputs = inputs;
    }

    static List<Option> options(Puzzle<?> puzzle) {
        return Stream.concat(puzzle.generator().options().stream(), puzzle.plain().options().stream())
                .toList();
    }

    @Override
    public Integer call() throws Refusal {
        if (number < 1) {
            throw new Refusal("cli.positive", "--number");
        }
        Reader<?> reader = inputs.readers(Operands.puzzle(puzzle, inputs.puzzles()), reading.wishes())
                .get(0);
        reading.given().requireAmong(options(reader.puzzle()), reader.puzzle().id());
        return generate(reader);
    }

    private <B> int generate(Reader<B> reader) throws Refusal {
        Generator<B> generator = reader.puzzle().generator();
        Choices choices = reading.given().choices(generator.options());
        Size wanted = size == null ? generator.usualSize() : size(size);
        Random random = Generator.seeded(seed);
        for (int i = 0; i < number; i++) {
            Optional<B> board;
            try {
                board = generator.generate(wanted, choices, random, Budget.of(limit.duration()));
                if (board.isPresent()) {
                    reader.format().requireWritable(board.get());
                }
            } catch (BadInputException e) {
                throw new Refusal(e.problem().message());
            }
            if (board.isEmpty()) {
                inputs.terminal().tell(Message.of("puzzle.notFound"));
                return Exit.UNDECIDED;
            }
            if (i > 0) {
                inputs.terminal().print(Sink::endLine);
            }
            List<B> one = List.of(board.get());
            inputs.terminal().print(out -> reader.format().write(one, out));
        }
        return Exit.DONE;
    }

    private static Size size(String text) throws Refusal {
        return Size.parse(text).orElseThrow(() -> new Refusal("cli.size", Line.quote(text)));
    }
}
