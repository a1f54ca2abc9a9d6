package boardbench.document;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.text.CappedStream;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import boardbench.puzzle.Puzzle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A kind of file that a document can be written as. */
public record FileKind(String suffix) {
    public static final FileKind BOARD = new FileKind("board");

    /** A judge's input, in the document's format. */
    public static final FileKind TEXT = new FileKind("txt");

    public static final FileKind CSV = new FileKind("csv");

    /** The kinds that keep all of a tab's work: ours, and that of the puzzle's {@link Archive}. */
    public static List<FileKind> whole(Puzzle<?> puzzle) {
        return Stream.concat(Stream.of(BOARD), puzzle.archive().map(archive -> new FileKind(archive.suffix())).stream())
                .toList();
    }

    public static List<FileKind> all(Puzzle<?> puzzle) {
        return Stream.concat(whole(puzzle).stream(), Stream.of(TEXT, CSV)).toList();
    }

    /** The kind that Save writes to a file. */
    public static FileKind toSave(Puzzle<?> puzzle, Path file) {
        return among(whole(puzzle), file).orElse(BOARD);
    }

    public static Optional<FileKind> among(List<FileKind> kinds, Path file) {
        return kinds.stream()
                .filter(kind -> FileNames.hasSuffix(file, kind.suffix))
                .findFirst();
    }

    /**
     * Writes a document safely. The bytes are read back first, so that nothing is written that cannot be opened whole.
     *
     * @throws BadInputException if opening would refuse them or lose a board; the file is then untouched
     */
    public <B> Fingerprint save(Document<B> document, Path file) throws IOException, BadInputException {
        for (B board : isForJudges() ? document.boards() : List.<B>of()) {
            document.format().requireWritable(board);
        }
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        Sink.Separator separator = equals(CSV) ? Sink.Separator.COMMA : Sink.Separator.SPACE;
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

    private boolean isForJudges() {
        return equals(TEXT) || equals(CSV);
    }

    private <B> void write(Document<B> document, Sink out) throws IOException {
        if (equals(BOARD)) {
            BoardFile.write(document, out);
        } else if (isForJudges()) {
            document.format().write(document.boards(), out);
        } else {
            document.puzzle().archive().orElseThrow().write(document.boards(), out);
        }
    }
}
