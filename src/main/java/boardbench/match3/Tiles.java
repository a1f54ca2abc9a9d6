package boardbench.match3;

import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.draw.Region;
import java.util.BitSet;
import java.util.Random;

/** A match-3 board. A cell holds a colour from 1, or is {@link #EMPTY}, or is a {@link #GAP} in the board. */
public record Tiles(Grid grid) {
    public static final int EMPTY = 0;
    public static final int GAP = -1;
    public static final int SHORTEST_RUN = 3;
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

    public Tiles exchanging(Cell a, Cell b) {
        return with(a, grid.get(b)).with(b, grid.get(a));
    }

    /** This board with a cell, and all like it that can be reached from it, set to another content. */
    public Tiles flooded(Cell start, int content) {
        int[][] cells = grid.toArray();
        start.connected(rows(), columns(), cell -> grid.get(cell) == grid.get(start))
                .forEach(cell -> cells[cell.row()][cell.column()] = content);
        return holding(Grid.owning(cells));
    }

    /** The colours that are on the board, in rising order. */
    public int[] colours() {
        BitSet seen = new BitSet();
        new Region(0, 0, rows(), columns()).forEach((row, column) -> seen.set(Math.max(EMPTY, at(row, column))));
        return seen.stream().filter(colour -> colour != EMPTY).toArray();
    }

    private Tiles holding(Grid next) {
        return next.equals(grid) ? this : new Tiles(next);
    }
}
