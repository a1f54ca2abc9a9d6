package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.i18n.Message;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.text.LineReader;
import org.jspecify.annotations.Nullable;

/** The cells of a square as text. Detects the alphabet and parses them. */
final class RawSquare {
    private final RawCell[][] rawCells;
    private final int order;
    private final boolean compact;
    private int letterCount;
    private int numberCount;
    private boolean hasQuestionMark;
    private boolean hasBlanks;
    private boolean hasMinusOne;
    private boolean orderAppears;
    private @Nullable RawCell firstZero;
    private boolean zeroRepeats;

    RawSquare(RawCell[][] rawCells, boolean compact) {
        this.rawCells = rawCells;
        this.compact = compact;
        order = rawCells.length;
        boolean[] zeroInColumn = new boolean[order];
        for (RawCell[] row : rawCells) {
            boolean zeroInRow = false;
            for (int column = 0; column < order; column++) {
                RawCell cell = row[column];
                if (cell.isBlank()) {
                    hasBlanks = true;
                    hasMinusOne |= cell.number() == -1;
                    hasQuestionMark |= cell.character() == '?';
                } else if (cell.number() == 0) {
                    firstZero = firstZero == null ? cell : firstZero;
                    zeroRepeats |= zeroInRow || zeroInColumn[column];
                    zeroInRow = true;
                    zeroInColumn[column] = true;
                } else {
                    letterCount += RawCell.letterNumber(cell.character()) > 0 ? 1 : 0;
                    numberCount += cell.number() > 0 ? 1 : 0;
                    orderAppears |= cell.number() == order;
                }
            }
        }
    }

    /** Parses the cells in the detected alphabet, and warns if the meaning of 0 had to be guessed. */
    LatinSquare toSquare(LineReader in) throws BadInputException {
        Alphabet alphabet = detectAlphabet();
        LatinSquare square = toSquare(
                new Notation(alphabet, compact && order <= alphabet.maxSingleCharacterOrder(), hasQuestionMark));
        if (alphabet == Alphabet.FROM_ZERO && !hasBlanks && firstZero != null) {
            in.warn(firstZero.line(), Message.of("latin.read.fromZero", order - 1));
        }
        return square;
    }

    /** Parses the cells in a known notation. */
    LatinSquare toSquare(Notation notation) throws BadInputException {
        int[][] cells = new int[order][order];
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                cells[row][column] = parseSymbol(rawCells[row][column], notation.alphabet());
            }
        }
        return new LatinSquare(Grid.wrap(cells), notation);
    }

    /**
     * Zero normally means a blank. It is a symbol only if the number n does not appear in the square of order n, and
     * either -1 marks the blanks or zero never repeats in a row or column.
     */
    private Alphabet detectAlphabet() {
        boolean lettersFit = order <= Alphabet.LETTERS.maxSingleCharacterOrder();
        if (lettersFit && letterCount > 0 && letterCount >= numberCount) {
            return Alphabet.LETTERS;
        }
        if (firstZero != null && !orderAppears && (hasMinusOne || (numberCount > 0 && !zeroRepeats))) {
            return Alphabet.FROM_ZERO;
        }
        return lettersFit && numberCount == 0 && hasQuestionMark ? Alphabet.LETTERS : Alphabet.NUMBERS;
    }

    private int parseSymbol(RawCell cell, Alphabet alphabet) throws BadInputException {
        if (cell.isBlank() || (cell.number() == 0 && alphabet != Alphabet.FROM_ZERO)) {
            return LatinSquare.BLANK;
        }
        long symbol = switch (alphabet) {
            case LETTERS -> RawCell.letterNumber(cell.character());
            case NUMBERS, WORDS -> cell.number();
            case FROM_ZERO -> cell.number() + 1;
        };
        if (symbol < 1 || symbol > order) {
            throw cell.error(Message.of("latin.read.symbol", alphabet.symbolName(1), alphabet.symbolName(order)));
        }
        return (int) symbol;
    }
}
