package boardbench.cli;

import boardbench.core.BadInputException;
import boardbench.core.IoErrorMessages;
import boardbench.document.DocumentFileType;
import boardbench.document.ReadResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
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
        ReadResult<?> read = inputOptions.read(loader, operands.words);
        List<DocumentFileType> types = DocumentFileType.all(read.puzzle());
        List<String> suffixes = types.stream().map(type -> "." + type.suffix()).toList();
        DocumentFileType type = DocumentFileType.ofFile(types, target)
                .orElseThrow(() -> new CommandException("cli.unknownSuffix", output, suffixes));
        if (read.boards().isEmpty()) {
            throw new CommandException("document.noBoard");
        }
        try {
            type.save(read.document(), target);
        } catch (BadInputException e) {
            throw new CommandException(
                    "document.save.refused", output, e.problem().message());
        } catch (IOException e) {
            throw new CommandException("document.save.failed", output, IoErrorMessages.of(e));
        }
        return ExitCode.DONE;
    }
}
