package boardbench.document;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.NativeFileFormat;
import boardbench.puzzle.Puzzle;
import boardbench.text.DecodedText;
import boardbench.text.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One way of reading a text: as a puzzle in one of its formats. Open, paste, drop and the commands all start here. */
public record DocumentReader<B>(Puzzle<B> puzzle, JudgeFormat<B> format) {
    public static <B> DocumentReader<B> plain(Puzzle<B> puzzle) {
        return new DocumentReader<>(puzzle, puzzle.plainFormat());
    }

    /** Reads a judge's input in this format, or a {@code .board} file of this puzzle. */
    public ReadResult<B> read(DecodedText text) throws BadInputException {
        if (BoardFile.matches(text)) {
            return BoardFile.read(text, puzzle);
        }
        Optional<NativeFileFormat<B>> archive = puzzle.nativeFormat();
        NativeFileFormat.Contents<B> records =
                archive.isEmpty() ? null : archive.get().read(text).orElse(null);
        if (records != null) {
            return new ReadResult<>(
                    puzzle,
                    format,
                    records.boards(),
                    0,
                    new ReadResult.Source(records.kind(), records.charset(), records.lossless()),
                    records.warnings());
        }
        LineReader in = new LineReader(text);
        List<B> boards = format.read(in);
        return new ReadResult<>(
                puzzle,
                format,
                boards,
                0,
                new ReadResult.Source(DocumentFileType.TEXT.suffix(), text.charset(), false),
                in.warnings());
    }

    /**
     * Every way in which {@code readers} can read a text, in their order.
     *
     * @throws BadInputException if there is none, with the error of the reader that got furthest
     */
    public static List<ReadResult<?>> readAny(DecodedText text, List<DocumentReader<?>> readers)
            throws BadInputException {
        if (BoardFile.matches(text)) {
            List<Puzzle<?>> puzzles = new ArrayList<>();
            for (DocumentReader<?> reader : readers) {
                puzzles.add(reader.puzzle());
            }
            return List.of(BoardFile.read(text, BoardFile.puzzleOf(text, puzzles)));
        }
        for (DocumentReader<?> reader : readers) {
            // A community's own file is known by its content, so its errors are nobody else's.
            if (reader.puzzle()
                    .nativeFormat()
                    .filter(archive -> archive.matches(text))
                    .isPresent()) {
                return List.of(reader.read(text));
            }
        }
        List<ReadResult<?>> readings = new ArrayList<>();
        InputProblem furthest = null;
        for (DocumentReader<?> reader : readers) {
            try {
                ReadResult<?> reading = reader.read(text);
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
