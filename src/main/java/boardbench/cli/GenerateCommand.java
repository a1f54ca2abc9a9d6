package boardbench.cli;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.document.DocumentReader;
import boardbench.i18n.Message;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.text.FieldWriter;
import boardbench.text.TokenizedLine;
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
        description = "Print a random board.",
        footer = {"%nExample:", "  boardbench generate latin --size 6 --difficulty medium --seed 7"})
final class GenerateCommand implements Callable<Integer> {
    private final InputLoader loader;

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
            description = "The number of boards, separated by empty lines (default: 1).")
    private int number = 1;

    @Mixin
    private InputOptions inputOptions = new InputOptions();

    @Mixin
    private TimeLimitOption limit = new TimeLimitOption();

    GenerateCommand(InputLoader loader) {
        this.loader = loader;
    }

    static List<Option> options(Puzzle<?> puzzle) {
        return Stream.concat(puzzle.generator().options().stream(), puzzle.plainFormat().options().stream())
                .toList();
    }

    @Override
    public Integer call() throws CommandException {
        if (number < 1) {
            throw new CommandException("cli.positive", "--number");
        }
        DocumentReader<?> reader = loader.readers(Operands.puzzle(puzzle, loader.puzzles()), inputOptions.settings())
                .get(0);
        inputOptions
                .rawOptions()
                .requireApplicable(options(reader.puzzle()), reader.puzzle().id());
        return generate(reader);
    }

    private <B> int generate(DocumentReader<B> reader) throws CommandException {
        Generator<B> generator = reader.puzzle().generator();
        OptionValues optionValues = inputOptions.rawOptions().resolve(generator.options());
        Size wanted = size == null ? generator.defaultSize() : parseSize(size);
        Random random = Generator.seeded(seed);
        for (int i = 0; i < number; i++) {
            Optional<B> board;
            try {
                board = generator.generate(wanted, optionValues, random, TaskMonitor.withTimeLimit(limit.duration()));
                if (board.isPresent()) {
                    reader.format().requireWritable(board.get());
                }
            } catch (BadInputException e) {
                throw new CommandException(e.problem().message());
            }
            if (board.isEmpty()) {
                loader.terminal().printError(Message.of("puzzle.notFound"));
                return ExitCode.UNDECIDED;
            }
            if (i > 0) {
                loader.terminal().print(FieldWriter::endLine);
            }
            List<B> one = List.of(board.get());
            loader.terminal().print(out -> reader.format().write(one, out));
        }
        return ExitCode.DONE;
    }

    private static Size parseSize(String text) throws CommandException {
        return Size.parse(text).orElseThrow(() -> new CommandException("cli.size", TokenizedLine.quote(text)));
    }
}
