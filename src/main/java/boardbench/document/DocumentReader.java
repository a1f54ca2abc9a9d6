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

/** Reads text as one puzzle in one judge format. Open, paste, drop and the commands all use it. */
public record DocumentReader<B>(Puzzle<B> puzzle, JudgeFormat<B> format) {
    public static <B> DocumentReader<B> plain(Puzzle<B> puzzle) {
        return new DocumentReader<>(puzzle, puzzle.plainFormat());
    }

    /** Reads a {@code .board} file, a file in the puzzle's native format, or a judge's input. */
    public ReadResult<B> read(DecodedText text) throws BadInputException {
        if (BoardFile.matches(text)) {
            return BoardFile.read(text, puzzle);
        }
        Optional<NativeFileFormat<B>> nativeFormat = puzzle.nativeFormat();
        NativeFileFormat.Contents<B> contents =
                nativeFormat.isEmpty() ? null : nativeFormat.get().read(text).orElse(null);
        if (contents != null) {
            return new ReadResult<>(
                    puzzle,
                    format,
                    contents.boards(),
                    new ReadResult.Source(contents.kind(), contents.charset(), contents.lossless()),
                    contents.warnings());
        }
        LineReader in = new LineReader(text);
        List<B> boards = format.read(in);
        return new ReadResult<>(
                puzzle,
                format,
                boards,
                new ReadResult.Source(DocumentFileType.TEXT.suffix(), text.charset(), false, in.isFallback()),
                in.warnings());
    }

    /**
     * The result of each reader that accepts the text, in the order of {@code readers}.
     *
     * @throws BadInputException if none accepts it, with the error of the reader that got furthest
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
            // A native file such as SGF is recognised by its content, so only its own reader's errors are relevant.
            if (reader.puzzle()
                    .nativeFormat()
                    .filter(nativeFormat -> nativeFormat.matches(text))
                    .isPresent()) {
                return List.of(reader.read(text));
            }
        }
        List<ReadResult<?>> results = new ArrayList<>();
        InputProblem furthest = null;
        for (DocumentReader<?> reader : readers) {
            try {
                ReadResult<?> result = reader.read(text);
                // This throws if the text holds no board.
                result.document();
                results.add(result);
            } catch (BadInputException e) {
                furthest = furthest == null || e.problem().line() > furthest.line() ? e.problem() : furthest;
            }
        }
        if (results.isEmpty()) {
            throw new BadInputException(Objects.requireNonNull(furthest));
        }
        return results;
    }
}
