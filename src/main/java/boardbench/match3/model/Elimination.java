package boardbench.match3.model;

import boardbench.core.Grid;

/**
 * One round of match-3 elimination: every run of three or more equal tiles in a row or a column is cleared.
 *
 * <p>One scan marks the runs in the rows, and a second scan marks the runs in the columns. Neither scan changes the
 * board, so a tile can belong to a run in its row and to a run in its column. A run longer than three needs no special
 * case, because it is made of overlapping runs of three.
 *
 * <p>Time and memory are proportional to the number of cells.
 */
public final class Elimination {
    private final Match3Board board;
    private final boolean[][] marked;
    private int clearedCount;

    public Elimination(Match3Board board) {
        this.board = board;
        marked = new boolean[board.rows()][board.columns()];
        markRunsInRows();
        markRunsInColumns();
    }

    private void markRunsInRows() {
        for (int row = 0; row < board.rows(); row++) {
            for (int column = 0; column + 2 < board.columns(); column++) {
                if (isRun(board.at(row, column), board.at(row, column + 1), board.at(row, column + 2))) {
                    mark(row, column);
                    mark(row, column + 1);
                    mark(row, column + 2);
                }
            }
        }
    }

    private void markRunsInColumns() {
        for (int row = 0; row + 2 < board.rows(); row++) {
            for (int column = 0; column < board.columns(); column++) {
                if (isRun(board.at(row, column), board.at(row + 1, column), board.at(row + 2, column))) {
                    mark(row, column);
                    mark(row + 1, column);
                    mark(row + 2, column);
                }
            }
        }
    }

    /** Whether three cells hold tiles of one colour. Empty cells and gaps never form a run. */
    private static boolean isRun(int first, int second, int third) {
        return first > Match3Board.EMPTY && first == second && second == third;
    }

    private void mark(int row, int column) {
        if (!marked[row][column]) {
            marked[row][column] = true;
            clearedCount++;
        }
    }

    /** The board before the elimination. */
    public Match3Board before() {
        return board;
    }

    /** The board after the elimination: the marked cells are empty, and no tile has fallen. */
    public Match3Board after() {
        return new Match3Board(Grid.of(
                board.rows(),
                board.columns(),
                (row, column) -> marked[row][column] ? Match3Board.EMPTY : board.at(row, column)));
    }

    /** Whether the tile in this cell is part of a run. */
    public boolean clears(int row, int column) {
        return marked[row][column];
    }

    public int clearedCount() {
        return clearedCount;
    }
}
