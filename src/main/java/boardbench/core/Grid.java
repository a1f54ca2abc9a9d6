package boardbench.core;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable rectangle of numbers. An edit copies one row and shares the others. */
public final class Grid {
    private final int[][] rows;

    private Grid(int[][] rows) {
        this.rows = rows;
    }

    /**
     * Wraps {@code rows} without copying it. The array must be rectangular, and the caller must not change it later.
     */
    public static Grid wrap(int[][] rows) {
        if (rows.length == 0 || rows[0].length == 0) {
            throw new IllegalArgumentException("a grid needs a cell");
        }
        for (int[] row : rows) {
            if (row.length != rows[0].length) {
                throw new IllegalArgumentException("rows of different lengths");
            }
        }
        return new Grid(rows);
    }

    /** Builds a grid by calling {@code value} with the row and the column of each cell, row by row. */
    public static Grid of(int rows, int columns, IntBinaryOperator value) {
        int[][] cells = new int[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells[row][column] = value.applyAsInt(row, column);
            }
        }
        return wrap(cells);
    }

    public int rows() {
        return rows.length;
    }

    public int columns() {
        return rows[0].length;
    }

    public int get(int row, int column) {
        return rows[row][column];
    }

    public int get(Cell cell) {
        return rows[cell.row()][cell.column()];
    }

    /** Returns a grid with one cell changed, or this grid if the cell already has that value. */
    public Grid with(Cell cell, int value) {
        if (get(cell) == value) {
            return this;
        }
        int[][] next = rows.clone();
        next[cell.row()] = rows[cell.row()].clone();
        next[cell.row()][cell.column()] = value;
        return new Grid(next);
    }

    /** Returns this grid cropped or extended at the bottom and the right. New cells hold {@code filler}. */
    public Grid resized(int newRows, int newColumns, int filler) {
        if (newRows == rows() && newColumns == columns()) {
            return this;
        }
        return of(newRows, newColumns, (row, column) -> row < rows() && column < columns() ? get(row, column) : filler);
    }

    /** A mutable copy, for a solver to work in. */
    public int[][] toArray() {
        int[][] copy = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            copy[row] = rows[row].clone();
        }
        return copy;
    }

    /** Estimates the memory, in bytes, that this grid uses and does not share with {@code other}. */
    @SuppressWarnings("ReferenceEquality") // A row is shared only if it is the same array.
    public long unsharedBytes(Grid other) {
        long bytes = 4L * rows.length;
        for (int row = 0; row < rows.length; row++) {
            if (row >= other.rows.length || rows[row] != other.rows[row]) {
                bytes += 16 + 4L * columns();
            }
        }
        return bytes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && Arrays.deepEquals(rows, grid.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }

    @Override
    public String toString() {
        return Arrays.deepToString(rows);
    }
}
