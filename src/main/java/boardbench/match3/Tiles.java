package boardbench.match3;

import boardbench.board.Cell;
import boardbench.board.Grid;
import java.util.Random;

/** A match-3 board. A cell holds a colour from 1, or is {@link #EMPTY}, or is a {@link #GAP} in the board. */
public record Tiles(Grid grid) {
    public static final int EMPTY = 0;
    public static final int GAP = -1;
    public static final int LONGEST_SIDE = 1000;
    public static final int MOST_COLOURS = 9999;

    public Tiles {
        if (grid.rows() > LONGEST_SIDE || grid.columns() > LONGEST_SIDE) {
            throw new IllegalArgumentException("a side is longer than " + LONGEST_SIDE);
        }
    }

    public static Tiles empty(int rows, int columns) {
        return new Tiles(Grid.owning(new int[rows][columns]));
    }

    public int rows() {
        return grid.rows();
    }

    public int columns() {
        return grid.columns();
    }

    public int at(int row, int column) {
        return grid.get(row, column);
    }

    public Tiles with(Cell cell, int content) {
        if (content < GAP || content > MOST_COLOURS) {
            throw new IllegalArgumentException("no colour: " + content);
        }
        return holding(grid.with(cell, content));
    }

    /** This board at another size. What still fits is kept, and new cells are empty. */
    public Tiles resized(int rows, int columns) {
        return holding(grid.resized(rows, columns, EMPTY));
    }

    /** This board with a random one of the first {@code colours} colours in every cell but the gaps. */
    public Tiles filled(int colours, Random random) {
        return holding(Grid.of(rows(), columns(), (r, c) -> at(r, c) == GAP ? GAP : 1 + random.nextInt(colours)));
    }

    private Tiles holding(Grid next) {
        return next.equals(grid) ? this : new Tiles(next);
    }
}
