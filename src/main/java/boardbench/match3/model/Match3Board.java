package boardbench.match3.model;

import boardbench.core.Cell;
import boardbench.core.Grid;
import java.util.BitSet;
import java.util.Random;

/**
 * A match-3 board. Each cell holds a colour (1 or more), is {@link #EMPTY}, or is a {@link #GAP}, which never holds a
 * tile. The rules apply when the board is played as a level.
 */
public record Match3Board(Grid grid, LevelRules rules) {
    public static final int EMPTY = 0;
    public static final int GAP = -1;
    public static final int MIN_RUN_LENGTH = 3;
    public static final int MAX_SIDE = 1000;
    public static final int MAX_COLOURS = 9999;

    public Match3Board {
        if (grid.rows() > MAX_SIDE || grid.columns() > MAX_SIDE) {
            throw new IllegalArgumentException("a side is longer than " + MAX_SIDE);
        }
    }

    public Match3Board(Grid grid) {
        this(grid, LevelRules.DEFAULT);
    }

    public static Match3Board empty(int rows, int columns) {
        return new Match3Board(Grid.wrap(new int[rows][columns]));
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

    public Match3Board with(Cell cell, int content) {
        if (content < GAP || content > MAX_COLOURS) {
            throw new IllegalArgumentException("no colour: " + content);
        }
        return withGrid(grid.with(cell, content));
    }

    /** A copy with another size. Cells that still fit are kept, and new cells are empty. */
    public Match3Board resized(int rows, int columns) {
        return withGrid(grid.resized(rows, columns, EMPTY));
    }

    /** A copy in which every cell except the gaps has a random colour from 1 to {@code colours}. */
    public Match3Board filledRandomly(int colours, Random random) {
        return withGrid(Grid.of(rows(), columns(), (r, c) -> at(r, c) == GAP ? GAP : 1 + random.nextInt(colours)));
    }

    public Match3Board withSwapped(Cell a, Cell b) {
        return with(a, grid.get(b)).with(b, grid.get(a));
    }

    /** A copy in which {@code start} and all connected cells with the same content are set to {@code content}. */
    public Match3Board floodFilled(Cell start, int content) {
        int[][] cells = grid.toArray();
        start.floodFill(rows(), columns(), cell -> grid.get(cell) == grid.get(start))
                .forEach(cell -> cells[cell.row()][cell.column()] = content);
        return withGrid(Grid.wrap(cells));
    }

    /** The distinct colours on the board, in ascending order. */
    public int[] colours() {
        BitSet seen = new BitSet();
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                int content = at(row, column);
                if (content > EMPTY && !seen.get(content)) {
                    seen.set(content);
                }
            }
        }
        return seen.stream().toArray();
    }

    /** The colours that new tiles can have, in ascending order. */
    public int[] refillColours() {
        return rules.colours().isEmpty()
                ? colours()
                : rules.colours().stream().mapToInt(Integer::intValue).toArray();
    }

    /** A copy with other cells and the same rules. */
    public Match3Board withGrid(Grid next) {
        return next.equals(grid) ? this : new Match3Board(next, rules);
    }

    public Match3Board withRules(LevelRules next) {
        return new Match3Board(grid, next);
    }
}
