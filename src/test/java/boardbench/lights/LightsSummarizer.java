package boardbench.lights;

import boardbench.core.Grid;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.puzzle.BoardSummarizer;

/** Summarizes a board by its lights and its size. */
final class LightsSummarizer implements BoardSummarizer<Grid> {
    @Override
    public Picture thumbnail(Grid board) {
        return new LightsPicture(board, 0);
    }

    @Override
    public Message description(Grid board) {
        return Message.of("core.size", board.rows(), board.columns());
    }

    @Override
    public boolean isEmpty(Grid board) {
        return board.equals(Grid.of(board.rows(), board.columns(), (row, column) -> 0));
    }
}
