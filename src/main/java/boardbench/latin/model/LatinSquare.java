package boardbench.latin.model;

import boardbench.core.Cell;
import boardbench.core.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A partial Latin square. A cell holds a symbol from 1 to the order, or is {@link #BLANK}. Symbols may clash. */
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

    /** The givens and the entries as one square. */
    public LatinSquare withEntriesFilledIn() {
        return new LatinSquare(
                Grid.of(
                        order(),
                        order(),
                        (row, column) -> playState.entries().getOrDefault(new Cell(row, column), at(row, column))),
                notation);
    }

    /** The symbols that stand neither in a cell's row nor in its column. */
    public Set<Integer> candidatesAt(Cell cell) {
        Set<Integer> symbols = IntStream.rangeClosed(1, order()).boxed().collect(Collectors.toSet());
        for (int i = 0; i < order(); i++) {
            symbols.remove(at(cell.row(), i));
            symbols.remove(at(i, cell.column()));
        }
        return symbols;
    }

    /** The attempt with automatic marks written down as the user's own, so that they can be changed one by one. */
    public PlayState playStateWithEditableMarks() {
        if (!playState.autoMarks()) {
            return playState;
        }
        LatinSquare filledIn = withEntriesFilledIn();
        return new PlayState(
                playState.playing(),
                false,
                playState.entries(),
                filledIn.blanks().stream().collect(Collectors.toMap(cell -> cell, filledIn::candidatesAt)));
    }

    /** This square at another order, with all that still fits. */
    public LatinSquare resized(int order) {
        Grid resizedGrid = grid.resized(order, order, BLANK);
        BiPredicate<Cell, Integer> fits = (cell, symbol) -> cell.isWithin(order, order) && symbol <= order;
        LatinSquare square = new LatinSquare(
                Grid.of(
                        order,
                        order,
                        (row, column) -> resizedGrid.get(row, column) > order ? BLANK : resizedGrid.get(row, column)),
                notation,
                playState.filtered(fits, fits));
        return order == order() ? this : square.withAlphabet(notation.alphabet());
    }

    /** This square in an alphabet, or in numbers if that has too few letters. Only small squares ask with {@code ?}. */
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
