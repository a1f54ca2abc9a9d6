package boardbench.match3.view;

import boardbench.i18n.Message;
import boardbench.match3.model.Match3Board;
import boardbench.puzzle.BoardSummarizer;
import java.util.List;

/** Summarizes a level by its move limit and its size. */
public final class Match3Summarizer implements BoardSummarizer<Match3Board> {

    @Override
    public String nounId() {
        return "level";
    }

    @Override
    public List<Column<Match3Board>> columns() {
        return List.of(
                Column.of("boards.column.size", board -> Fact.ofSize(board.rows(), board.columns())),
                Column.of("boards.column.moves", Match3Summarizer::moves));
    }

    @Override
    public boolean isEmpty(Match3Board board) {
        return board.withRules(board.rules().withSpecials(false))
                .equals(Match3Board.empty(board.rows(), board.columns()));
    }

    /** A board without goals is no level yet, and its move limit means nothing. */
    private static Fact moves(Match3Board board) {
        int limit = board.rules().moveLimit();
        return board.rules().goals().isEmpty()
                ? Fact.ofText("")
                : new Fact(Message.of("boards.fact.moves", limit), limit);
    }
}
