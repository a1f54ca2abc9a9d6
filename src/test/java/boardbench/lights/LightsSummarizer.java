package boardbench.lights;

import boardbench.core.Grid;
import boardbench.puzzle.BoardSummarizer;
import java.util.List;

/** Summarizes a board by its size. */
final class LightsSummarizer implements BoardSummarizer<Grid> {

    @Override
    public List<Column<Grid>> columns() {
        return List.of(Column.of("boards.column.size", board -> Fact.ofSize(board.rows(), board.columns())));
    }

    @Override
    public boolean isEmpty(Grid board) {
        return board.equals(Grid.of(board.rows(), board.columns(), (row, column) -> 0));
    }
}
