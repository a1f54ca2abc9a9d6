package boardbench.latin;

import boardbench.board.Cell;
import boardbench.board.Grid;
import java.util.ArrayList;
import java.util.List;

/** A partial Latin square. A cell holds a symbol from 1 to the order, or is {@link #BLANK}. Symbols may clash. */
public record Square(Grid grid, Notation notation) {
    public static final int BLANK = 0;
    public static final int LARGEST_ORDER = 128;

    public Square {
        if (grid.rows() != grid.columns() || grid.rows() > LARGEST_ORDER) {
            throw new IllegalArgumentException("not a square of order 1 to " + LARGEST_ORDER);
        }
    }

    public static Square blank(int order, Notation notation) {
        return new Square(Grid.owning(new int[order][order]), notation);
    }

    public int order() {
        return grid.rows();
    }

    public int at(int row, int column) {
        return grid.get(row, column);
    }

    public String name(int symbol) {
        return notation.name(symbol);
    }

    public Square with(Cell cell, int symbol) {
        if (symbol < BLANK || symbol > order()) {
            throw new IllegalArgumentException("no symbol of this square: " + symbol);
        }
        return grid.get(cell) == symbol ? this : new Square(grid.with(cell, symbol), notation);
    }

    /** The blank cells in reading order. */
    public List<Cell> blanks() {
        List<Cell> blanks = new ArrayList<>();
        for (int row = 0; row < order(); row++) {
            for (int column = 0; column < order(); column++) {
                if (at(row, column) == BLANK) {
                    blanks.add(new Cell(row, column));
                }
            }
        }
        return blanks;
    }

    /** Every symbol that stands more than once in a line: the rows first, then the columns. */
    public List<Clash> clashes() {
        List<Clash> clashes = new ArrayList<>();
        for (House house : House.all(order())) {
            List<Cell> cells = house.cells(order());
            int[] count = new int[order() + 1];
            for (Cell cell : cells) {
                int symbol = grid.get(cell);
                if (symbol != BLANK && ++count[symbol] == 2) {
                    clashes.add(new Clash(house, name(symbol), holding(symbol, cells)));
                }
            }
        }
        return clashes;
    }

    private List<Cell> holding(int symbol, List<Cell> cells) {
        return cells.stream().filter(cell -> grid.get(cell) == symbol).toList();
    }
}
