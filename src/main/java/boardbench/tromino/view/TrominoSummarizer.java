package boardbench.tromino.view;

import boardbench.puzzle.BoardSummarizer;
import boardbench.tromino.model.TrominoBoard;
import java.util.List;

/** Summarizes a tromino board by its size. */
public final class TrominoSummarizer implements BoardSummarizer<TrominoBoard> {

    @Override
    public List<Column<TrominoBoard>> columns() {
        return List.of(Column.of("boards.column.size", board -> Fact.ofSize(board.rows(), board.columns())));
    }

    @Override
    public boolean isEmpty(TrominoBoard board) {
        // Every size and every hole is a choice of the user's.
        return false;
    }
}
