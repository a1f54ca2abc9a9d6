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
        description = "Write a board as another kind of file.",
        footer = {"%nExample:", "  boardbench convert match3 input.txt -o level.board"})
final class ConvertCommand implements Callable<Integer> {
    private final InputLoader inputs;

    @Mixin
    private FileOperands.One operands = new FileOperands.One();

    @Mixin
    private InputOptions input = new InputOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write: .board, .txt (a judge's input), .csv, or for Go .sgf.")
    private String output = "";

    ConvertCommand(InputLoader inputs) {
        this.inputs = inputs;
    }

    @Override
    public Integer call() throws CommandException {
        Path target = InputLoader.path(output);
        ReadResult<?> reading = input.read(inputs, operands.words);
        List<DocumentFileType> kinds = DocumentFileType.all(reading.puzzle());
        List<String> suffixes = kinds.stream().map(kind -> "." + kind.suffix()).toList();
        DocumentFileType kind = DocumentFileType.ofFile(kinds, target)
                .orElseThrow(() -> new CommandException("cli.unknownSuffix", output, suffixes));
        if (reading.boards().isEmpty()) {
            throw new CommandException("document.noBoard");
        }
        try {
            kind.save(reading.document(), target);
        } catch (BadInputException e) {
            throw new CommandException(
                    "document.save.refused", output, e.problem().message());
        } catch (IOException e) {
            throw new CommandException("document.save.failed", output, IoErrorMessages.of(e));
        }
        return ExitCode.DONE;
    }
}
