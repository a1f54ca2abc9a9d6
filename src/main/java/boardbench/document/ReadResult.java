package boardbench.document;

import boardbench.core.BadInputException;
import boardbench.core.CellRange;
import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/**
 * What was read from an input. A judge's input can be valid and hold no board.
 *
 * @param names one for each board, as in {@link Document}
 */
public record ReadResult<B>(
        Puzzle<B> puzzle,
        JudgeFormat<B> format,
        List<B> boards,
        List<String> names,
        int selected,
        Source source,
        List<InputProblem> warnings) {
    /**
     * What kind of input it was.
     *
     * @param suffix the usual suffix of such files; {@code txt} for a judge's input
     * @param lossless whether saving in the same format would lose nothing
     * @param fallback whether the text is not in the puzzle's usual form, so that another puzzle may fit it better
     * @param readings the ranges of a sheet among which the user has still to choose; usually none
     */
    public record Source(String suffix, Charset charset, boolean lossless, boolean fallback, List<CellRange> readings) {
        public Source(String suffix, Charset charset, boolean lossless) {
            this(suffix, charset, lossless, false, List.of());
        }

        public boolean isJudgeInput() {
            return suffix.equals(DocumentFileType.TEXT.suffix());
        }
    }

    /** The result for an input whose boards have no names. */
    ReadResult(Puzzle<B> puzzle, JudgeFormat<B> format, List<B> boards, Source source, List<InputProblem> warnings) {
        this(puzzle, format, boards, Collections.nCopies(boards.size(), ""), 0, source, warnings);
    }

    public Document<B> document() throws BadInputException {
        if (boards.isEmpty()) {
            throw new BadInputException(Message.of("document.noBoard"));
        }
        return new Document<>(puzzle, format, boards, names, selected);
    }

    public ReadResult<B> withFormat(JudgeFormat<B> other) {
        return new ReadResult<>(puzzle, other, boards, names, selected, source, warnings);
    }

    ReadResult<B> withReadings(List<CellRange> readings) {
        Source open = new Source(source.suffix(), source.charset(), false, source.fallback(), readings);
        return new ReadResult<>(puzzle, format, boards, names, selected, open, warnings);
    }

    public DocumentReader<B> reader() {
        return new DocumentReader<>(puzzle, format);
    }

    /** Whether Save may write over the file that this was read from. */
    public boolean mayOverwrite(Path file) {
        return source.lossless()
                && DocumentFileType.forSaving(puzzle, file).suffix().equals(source.suffix());
    }
}
