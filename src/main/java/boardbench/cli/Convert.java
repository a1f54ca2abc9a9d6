package boardbench.cli;

import boardbench.board.BadInputException;
import boardbench.board.IoCause;
import boardbench.document.FileKind;
import boardbench.document.Reading;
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
final class Convert implements Callable<Integer> {
    private final Inputs inputs;

    @Mixin
    private FileOperands.One operands = new FileOperands.One();

    @Mixin
    private ReadingOptions input = new ReadingOptions();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write: .board, .txt (a judge's input), .csv, or for Go .sgf.")
    private String output = "";

    Convert(Inputs inputs) {
        this.inputs = inputs;
    }

    @Override
    public Integer call() throws Refusal {
        Path target = Inputs.path(output);
        Reading<?> reading = input.read(inputs, operands.words);
        List<FileKind> kinds = FileKind.all(reading.puzzle());
        List<String> suffixes = kinds.stream().map(kind -> "." + kind.suffix()).toList();
        FileKind kind =
                FileKind.among(kinds, target).orElseThrow(() -> new Refusal("cli.unknownSuffix", output, suffixes));
        if (reading.boards().isEmpty()) {
            throw new Refusal("document.noBoard");
        }
        try {
            kind.save(reading.document(), target);
        } catch (BadInputException e) {
            throw new Refusal("document.save.refused", output, e.problem().message());
        } catch (IOException e) {
            throw new Refusal("document.save.failed", output, IoCause.of(e));
        }
        return Exit.DONE;
    }
}
