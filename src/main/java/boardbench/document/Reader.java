package boardbench.document;

import boardbench.board.BadInputException;
import boardbench.board.Problem;
import boardbench.board.text.Lines;
import boardbench.board.text.Text;
import boardbench.puzzle.Archive;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One way of reading a text: as a puzzle in one of its formats. Open, paste, drop and the commands all start here. */
public record Reader<B>(Puzzle<B> puzzle, Format<B> format) {
    public static <B> Reader<B> plain(Puzzle<B> puzzle) {
        return new Reader<>(puzzle, puzzle.plain());
    }

    /** Reads a judge's input in this format, or a {@code .board} file of this puzzle. */
    public Reading<B> read(Text text) throws BadInputException {
        if (BoardFile.isOne(text)) {
            return BoardFile.read(text, puzzle);
        }
        Optional<Archive<B>> archive = puzzle.archive();
        Archive.Records<B> records =
                archive.isEmpty() ? null : archive.get().read(text).orElse(null);
        if (records != null) {
            return new Reading<>(
                    puzzle,
                    format,
                    records.boards(),
                    0,
                    new Reading.Source(records.kind(), records.charset(), records.faithful()),
                    records.warnings());
        }
        Lines in = new Lines(text);
        List<B> boards = format.read(in);
        return new Reading<>(
                puzzle,
                format,
                boards,
                0,
                new Reading.Source(FileKind.TEXT.suffix(), text.charset(), false),
                in.warnings());
    }

    /**
     * Every way in which {@code readers} can read a text, in their order.
     *
     * @throws BadInputException if there is none, with the error of the reader that got furthest
     */
    public static List<Reading<?>> readAny(Text text, List<Reader<?>> readers) throws BadInputException {
        if (BoardFile.isOne(text)) {
            List<Puzzle<?>> puzzles = new ArrayList<>();
            for (Reader<?> reader : readers) {
                puzzles.add(reader.puzzle());
            }
            return List.of(BoardFile.read(text, BoardFile.puzzleOf(text, puzzles)));
        }
        for (Reader<?> reader : readers) {
            // A community's own file is known by its content, so its errors are nobody else's.
            if (reader.puzzle().archive().filter(archive -> archive.knows(text)).isPresent()) {
                return List.of(reader.read(text));
            }
        }
        List<Reading<?>> readings = new ArrayList<>();
        Problem furthest = null;
        for (Reader<?> reader : readers) {
            try {
                Reading<?> reading = reader.read(text);
                reading.document();
                readings.add(reading);
            } catch (BadInputException e) {
                furthest = furthest == null || e.problem().line() > furthest.line() ? e.problem() : furthest;
            }
        }
        if (readings.isEmpty()) {
            throw new BadInputException(Objects.requireNonNull(furthest));
        }
        return readings;
    }
}
