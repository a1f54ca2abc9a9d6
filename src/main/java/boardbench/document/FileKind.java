package boardbench.document;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.text.CappedStream;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a document can be written as. */
public enum FileKind {
    BOARD("board", Sink.Separator.SPACE),
    /** A judge's input, in the document's format. */
    TEXT("txt", Sink.Separator.SPACE),
    CSV("csv", Sink.Separator.COMMA);

    private final String suffix;
    private final Sink.Separator separator;

    FileKind(String suffix, Sink.Separator separator) {
        this.suffix = suffix;
        this.separator = separator;
    }

    public static Optional<FileKind> of(Path file) {
        return Stream.of(values())
                .filter(kind -> FileNames.hasSuffix(file, kind.suffix))
                .findFirst();
    }

    public String suffix() {
        return suffix;
    }

    /**
     * Writes a document safely. The bytes are read back first, so that nothing is written that cannot be opened whole.
     *
     * @throws BadInputException if opening would refuse them or lose a board; the file is then untouched
     */
    public <B> Fingerprint save(Document<B> document, Path file) throws IOException, BadInputException {
        for (B board : this == BOARD ? List.<B>of() : document.boards()) {
            document.format().requireWritable(board);
        }
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try {
            Sink.write(
                    new CappedStream(buffer, Text.MOST_BYTES, Budget.unlimited()),
                    separator,
                    out -> write(document, out));
        } catch (CappedStream.FullException e) {
            throw Text.tooLarge();
        }
        byte[] bytes = buffer.toByteArray();
        Reading<B> again = document.reader().read(Text.decode(bytes));
        if (again.boards().size() != document.boards().size()) {
            throw new BadInputException(Message.of("document.wouldLose"));
        }
        SafeFile.write(file, out -> out.write(bytes));
        return Fingerprint.of(bytes);
    }

    private <B> void write(Document<B> document, Sink out) throws IOException {
        if (this == BOARD) {
            BoardFile.write(document, out);
        } else {
            document.format().write(document.boards(), out);
        }
    }
}
