package boardbench.document;

import boardbench.core.BadInputException;
import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** What an input held. A judge's input can be valid and hold no board. */
public record ReadResult<B>(
        Puzzle<B> puzzle,
        JudgeFormat<B> format,
        List<B> boards,
        int selected,
        Source source,
        List<InputProblem> warnings) {
    /**
     * What the input was.
     *
     * @param kind the usual suffix of such files; {@code txt} for a judge's input
     * @param lossless whether saving as that kind again would lose nothing
     */
    public record Source(String kind, Charset charset, boolean lossless) {
        public boolean isJudgeInput() {
            return kind.equals(DocumentFileType.TEXT.suffix());
        }
    }

    public Document<B> document() throws BadInputException {
        if (boards.isEmpty()) {
            throw new BadInputException(Message.of("document.noBoard"));
        }
        return new Document<>(puzzle, format, boards, selected);
    }

    public ReadResult<B> withFormat(JudgeFormat<B> other) {
        return new ReadResult<>(puzzle, other, boards, selected, source, warnings);
    }

    /** Whether Save may write over the file that this was read from. */
    public boolean mayOverwrite(Path file) {
        return source.lossless()
                && DocumentFileType.forSaving(puzzle, file).suffix().equals(source.kind());
    }
}
