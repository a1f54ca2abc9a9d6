package boardbench.match3.view;

import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import boardbench.puzzle.BoardSummarizer;

/** Summarizes a match-3 board by its tiles and its size. */
public final class Match3Summarizer implements BoardSummarizer<Match3Board> {
    @Override
    public Picture thumbnail(Match3Board board) {
        return new Match3Picture(new Elimination(board), 0, 0);
    }

    @Override
    public Message description(Match3Board board) {
        return Message.of("core.size", board.rows(), board.columns());
    }

    @Override
    public boolean isEmpty(Match3Board board) {
        return board.equals(Match3Board.empty(board.rows(), board.columns()));
    }
}
