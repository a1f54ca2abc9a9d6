package boardbench.latin.view;

import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.puzzle.BoardSummarizer;
import java.util.List;

/** Summarizes a Latin square by its givens. The thumbnail never shows the solution. */
public final class LatinSummarizer implements BoardSummarizer<LatinSquare> {
    @Override
    public Picture thumbnail(LatinSquare board) {
        return LatinPicture.withoutHighlights(board, new LatinPicture.Contents(board.grid(), cell -> List.of()));
    }

    @Override
    public Message description(LatinSquare board) {
        return Message.of(
                "latin.summary",
                board.order(),
                board.order() * board.order() - board.blanks().size());
    }

    @Override
    public boolean isEmpty(LatinSquare board) {

        return board.blanks().size() == board.order() * board.order()
                && !board.playState().hasWork();
    }
}
