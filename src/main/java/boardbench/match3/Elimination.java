package boardbench.match3;

import boardbench.board.Cell;
import boardbench.board.Grid;
import java.util.ArrayList;
import java.util.List;

/** One round of clearing. Every run is marked before any is cleared, so a tile can count in a row and in a column. */
public final class Elimination {
    private final Tiles before;
    private final boolean[][] marked;
    private int cleared;
    private int runs;

    /** Finds the runs in one pass over the board: a tile that equals the two before it ends or extends a run. */
    public Elimination(Tiles before) {
        this.before = before;
        marked = new boolean[before.rows()][before.columns()];
        for (int row = 0; row < before.rows(); row++) {
            markRow(row);
        }
    }

    private void markRow(int row) {
        for (int column = 0; column < before.columns(); column++) {
            int colour = before.at(row, column);
            if (colour <= Tiles.EMPTY) {
                continue;
            }
            if (has(row, column - 1, colour) && has(row, column - 2, colour)) {
                runs += has(row, column - 3, colour) ? 0 : 1;
                mark(row, column - 2);
                mark(row, column - 1);
                mark(row, column);
            }
            if (has(row - 1, column, colour) && has(row - 2, column, colour)) {
                runs += has(row - 3, column, colour) ? 0 : 1;
                mark(row - 2, column);
                mark(row - 1, column);
                mark(row, column);
            }
        }
    }

    private boolean has(int row, int column, int colour) {
        return row >= 0 && column >= 0 && before.at(row, column) == colour;
    }

    private void mark(int row, int column) {
        cleared += marked[row][column] ? 0 : 1;
        marked[row][column] = true;
    }

    public Tiles before() {
        return before;
    }

    public boolean clears(int row, int column) {
        return marked[row][column];
    }

    /** How many tiles are cleared. */
    public int cleared() {
        return cleared;
    }

    public int runCount() {
        return runs;
    }

    /** The board with the cleared cells empty. Nothing falls. */
    public Tiles after() {
        int[][] cells = before.grid().toArray();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                cells[row][column] = marked[row][column] ? Tiles.EMPTY : cells[row][column];
            }
        }
        return new Tiles(Grid.owning(cells));
    }

    /** The first {@code most} runs, in the reading order of their first tiles. */
    public List<Run> runs(int most) {
        List<Run> found = new ArrayList<>();
        for (int row = 0; row < before.rows() && found.size() < most; row++) {
            for (int column = 0; column < before.columns(); column++) {
                if (marked[row][column]) {
                    addRunFrom(row, column, 0, 1, found);
                    addRunFrom(row, column, 1, 0, found);
                }
            }
        }
        return List.copyOf(found.subList(0, Math.min(most, found.size())));
    }

    private void addRunFrom(int row, int column, int down, int right, List<Run> found) {
        int colour = before.at(row, column);
        if (has(row - down, column - right, colour)) {
            return;
        }
        int room = down == 1 ? before.rows() - row : before.columns() - column;
        int length = 1;
        while (length < room && has(row + length * down, column + length * right, colour)) {
            length++;
        }
        if (length >= Run.SHORTEST) {
            found.add(new Run(new Cell(row, column), length, right == 1, colour));
        }
    }
}
