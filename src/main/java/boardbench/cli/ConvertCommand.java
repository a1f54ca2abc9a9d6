package boardbench.cli;

import boardbench.core.BadInputException;
import boardbench.core.IoErrorMessages;
import boardbench.document.Document;
import boardbench.document.DocumentFileType;
import boardbench.document.ReadResult;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "convert",
        description = "Convert a board to another file type.",
        footer = {"%nExample:", "  boardbench convert match3 input.txt -o level.board"})
final class ConvertCommand implements Callable<Integer> {
    private final InputLoader loader;

    @Mixin
    private FileOperands.One operands = new FileOperands.One();

    @Mixin
    private InputOptions inputOptions = new InputOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write: .board, .txt (a judge's input), .csv, or for Go .sgf.")
    private String output = "";

    ConvertCommand(InputLoader loader) {
        this.loader = loader;
    }

    @Override
    public Integer call() throws CommandException {
        Path target = InputLoader.path(output);
        ReadResult<?> read = loader.read(operands.words, inputOptions.settings());
        inputOptions
                .rawOptions()
                .requireApplicable(
                        Stream.concat(read.format().options().stream(), read.puzzle().transformOptions().stream())
                                .toList(),
                        read.puzzle().id());
        List<DocumentFileType> types = DocumentFileType.all(read.puzzle());
        List<String> suffixes = types.stream().map(type -> "." + type.suffix()).toList();
        DocumentFileType type = DocumentFileType.ofFile(types, target)
                .orElseThrow(() -> new CommandException("cli.unknownSuffix", output, suffixes));
        if (read.boards().isEmpty()) {
            throw new CommandException("document.noBoard");
        }
        try {
            type.save(transformed(read.document()), target);
        } catch (BadInputException e) {
            throw new CommandException(
                    "document.save.refused", output, e.problem().message());
        } catch (IOException e) {
            throw new CommandException("document.save.failed", output, IoErrorMessages.of(e));
        }
        return ExitCode.DONE;
    }

    private <B> Document<B> transformed(Document<B> document) throws CommandException {
        Puzzle<B> puzzle = document.puzzle();
        OptionValues options = inputOptions.rawOptions().resolve(puzzle.transformOptions());
        List<B> boards = document.boards().stream()
                .map(board -> puzzle.transform(board, options))
                .toList();
        return new Document<>(puzzle, document.format(), boards, document.names(), document.selected());
    }
}
