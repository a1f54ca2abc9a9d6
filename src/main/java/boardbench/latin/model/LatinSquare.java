package boardbench.latin.model;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A partial Latin square of order n, which has n rows and n columns. A cell holds a symbol from 1 to n, or
 * {@link #BLANK}. A symbol may be repeated in a row or column; see {@link #clashes}.
 *
 * @param grid the givens: the symbols that are part of the puzzle
 * @param playState what the user has added while solving by hand
 */
public record LatinSquare(Grid grid, Notation notation, PlayState playState) {
    public static final int BLANK = 0;
    public static final int MAX_ORDER = 128;

    public LatinSquare {
        if (grid.rows() != grid.columns() || grid.rows() > MAX_ORDER) {
            throw new IllegalArgumentException("not a square of order 1 to " + MAX_ORDER);
        }
    }

    public LatinSquare(Grid grid, Notation notation) {
        this(grid, notation, PlayState.NONE);
    }

    public static LatinSquare blank(int order, Notation notation) {
        return new LatinSquare(Grid.wrap(new int[order][order]), notation);
    }

    public int order() {
        return grid.rows();
    }

    public int at(int row, int column) {
        return grid.get(row, column);
    }

    public String symbolName(int symbol) {
        return notation.symbolName(symbol);
    }

    /** The names of the symbols 1 to n. */
    public List<String> symbolNames() {
        return IntStream.rangeClosed(1, order()).mapToObj(this::symbolName).toList();
    }

    public LatinSquare with(Cell cell, int symbol) {
        if (symbol < BLANK || symbol > order()) {
            throw new IllegalArgumentException("not a symbol of this square: " + symbol);
        }
        return grid.get(cell) == symbol
                ? this
                : new LatinSquare(grid.with(cell, symbol), notation, playState.withCellCleared(cell, symbol));
    }

    public LatinSquare withPlayState(PlayState newPlayState) {
        return new LatinSquare(grid, notation, newPlayState);
    }

    public int givenOrEntryAt(Cell cell) {
        return playState.entries().getOrDefault(cell, grid.get(cell));
    }

    /** Returns a square whose givens are this square's givens plus the user's entries. */
    public LatinSquare withEntriesFilledIn() {
        return new LatinSquare(
                Grid.of(order(), order(), (row, column) -> givenOrEntryAt(new Cell(row, column))), notation);
    }

    /** Returns the symbols that are neither given nor entered in the cell's row and column. */
    public Set<Integer> candidatesAt(Cell cell) {
        Set<Integer> symbols = IntStream.rangeClosed(1, order()).boxed().collect(Collectors.toSet());
        for (int i = 0; i < order(); i++) {
            symbols.remove(givenOrEntryAt(new Cell(cell.row(), i)));
            symbols.remove(givenOrEntryAt(new Cell(i, cell.column())));
        }
        return symbols;
    }

    /** The pencil marks that a blank shows: the user's own, or else all its candidates if those are turned on. */
    public Set<Integer> marksAt(Cell cell) {
        Set<Integer> own = playState.marks().getOrDefault(cell, Set.of());
        return own.isEmpty() && playState.autoMarks() ? candidatesAt(cell) : own;
    }

    public LatinSquare withAllMarksShown() {
        return withPlayState(playState.withAutoMarks(true));
    }

    /** Adds a pencil mark to those that a blank shows, or removes it. */
    public LatinSquare withMark(Cell cell, int symbol, boolean marked) {
        Set<Integer> symbols = new HashSet<>(marksAt(cell));
        if (marked) {
            symbols.add(symbol);
        } else {
            symbols.remove(symbol);
        }
        return withPlayState(playState.withMarks(cell, symbols));
    }

    /** Returns this square with another order. Cells and symbols that no longer fit are dropped. */
    public LatinSquare resized(int order) {
        if (order == order()) {
            return this;
        }
        Grid cut = grid.resized(order, order, BLANK);
        Grid kept = Grid.of(order, order, (row, column) -> cut.get(row, column) > order ? BLANK : cut.get(row, column));
        BiPredicate<Cell, Integer> fits = (cell, symbol) -> cell.isWithin(order, order) && symbol <= order;
        LatinSquare square = new LatinSquare(kept, notation, playState.filtered(fits, fits));
        return notation.names().isEmpty()
                ? square.withAlphabet(notation.alphabet())
                : square.withNames(Notation.namesForOrder(notation.names(), order));
    }

    /**
     * Returns this square in another alphabet, or in numbers if there are too few letters. Above order 3, blanks are no
     * longer written as {@code ?}.
     */
    public LatinSquare withAlphabet(Alphabet requested) {
        Alphabet alphabet = requested == Alphabet.LETTERS && order() > requested.maxSingleCharacterOrder()
                ? Alphabet.NUMBERS
                : requested;
        return new LatinSquare(
                grid,
                new Notation(
                        alphabet,
                        notation.compact() && order() <= alphabet.maxSingleCharacterOrder(),
                        notation.questionMarkBlanks() && order() <= 3),
                playState);
    }

    /** Returns this square with a name for each symbol. */
    public LatinSquare withNames(List<String> names) {
        return new LatinSquare(grid, Notation.ofNames(names, false), playState);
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

    /** Whether every cell is filled and nothing clashes. */
    public boolean isComplete() {
        return blanks().isEmpty() && clashes().isEmpty();
    }

    /** Whether this square and another, laid over each other, show every pair of symbols once. Both must be complete. */
    public boolean isOrthogonalTo(LatinSquare other) {
        Set<Integer> pairs = new HashSet<>();
        new CellRange(0, 0, order(), order())
                .forEach((row, column) -> pairs.add(at(row, column) * order() + other.at(row, column)));
        return pairs.size() == order() * order();
    }

    /** Returns every symbol that is repeated in a row or column, with the rows first. */
    public List<Clash> clashes() {
        List<Clash> clashes = new ArrayList<>();
        for (RowOrColumn line : RowOrColumn.allOf(order())) {
            List<Cell> cells = line.cells(order());
            int[] count = new int[order() + 1];
            for (Cell cell : cells) {
                int symbol = grid.get(cell);
                if (symbol != BLANK && ++count[symbol] == 2) {
                    clashes.add(new Clash(line, symbolName(symbol), cellsWithSymbol(symbol, cells)));
                }
            }
        }
        return clashes;
    }

    private List<Cell> cellsWithSymbol(int symbol, List<Cell> cells) {
        return cells.stream().filter(cell -> grid.get(cell) == symbol).toList();
    }
}
