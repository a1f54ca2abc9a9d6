package boardbench.document;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/** What an input held. A judge's input can be valid and hold no board. */
public record Reading<B>(
        Puzzle<B> puzzle, Format<B> format, List<B> boards, int selected, Source source, List<Problem> warnings) {
    /**
     * What the input was.
     *
     * @param kind the usual suffix of such files; {@code txt} for a judge's input
     * @param faithful whether saving as that kind again would lose nothing
     */
    public record Source(String kind, Charset charset, boolean faithful) {
        public boolean isJudgesInput() {
            return kind.equals(FileKind.TEXT.suffix());
        }
    }

    public Document<B> document() throws BadInputException {
        if (boards.isEmpty()) {
            throw new BadInputException(Message.of("document.noBoard"));
        }
        return new Document<>(puzzle, format, boards, selected);
    }

    public Reading<B> in(Format<B> other) {
        return new Reading<>(puzzle, other, boards, selected, source, warnings);
    }

    /** Whether Save may write over the file that this was read from. */
    public boolean mayOverwrite(Path file) {
        return source.faithful() && FileKind.toSave(puzzle, file).suffix().equals(source.kind());
    }
}
