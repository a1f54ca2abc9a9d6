package boardbench.document;

import boardbench.board.BadInputException;
import boardbench.board.Message;
import boardbench.board.Problem;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import java.util.List;

/**
 * What an input held. A judge's input can be valid and hold no board.
 *
 * @param own whether it was a {@code .board} file
 */
public record Reading<B>(
        Puzzle<B> puzzle, Format<B> format, List<B> boards, int selected, boolean own, List<Problem> warnings) {
    public Document<B> document() throws BadInputException {
        if (boards.isEmpty()) {
            throw new BadInputException(Message.of("document.noBoard"));
        }
        return new Document<>(puzzle, format, boards, selected);
    }

    public Reading<B> in(Format<B> other) {
        return new Reading<>(puzzle, other, boards, selected, own, warnings);
    }
}
