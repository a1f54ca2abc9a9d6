package boardbench.latin.io;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.i18n.Message;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.text.LineReader;
import org.jspecify.annotations.Nullable;

/** A square as it was written, with null for each empty spreadsheet cell. Finds out what its entries mean. */
final class RawSquare {
    private final @Nullable RawCell[][] entries;
    private final int order;
    private final boolean compact;
    private int letters;
    private int numbers;
    private boolean asks;
    private boolean markedBlanks;
    private boolean orderAppears;
    private @Nullable RawCell zero;
    private boolean zeroRepeats;

    RawSquare(@Nullable RawCell[][] entries, boolean compact) {
        this.entries = entries;
        this.compact = compact;
        order = entries.length;
        boolean[] zeroInColumn = new boolean[order];
        for (@Nullable RawCell[] row : entries) {
            boolean zeroInRow = false;
            for (int column = 0; column < order; column++) {
                RawCell entry = row[column];
                if (entry == null || Notation.isBlankMark(entry.character())) {
                    markedBlanks = true;
                    asks |= entry != null && entry.character() == '?';
                } else if (entry.number() == 0) {
                    zero = zero == null ? entry : zero;
                    zeroRepeats |= zeroInRow || zeroInColumn[column];
                    zeroInRow = true;
                    zeroInColumn[column] = true;
                } else {
                    letters += RawCell.letter(entry.character()) > 0 ? 1 : 0;
                    numbers += entry.number() > 0 ? 1 : 0;
                    orderAppears |= entry.number() == order;
                }
            }
        }
    }

    /** The square in the alphabet that its entries show. */
    LatinSquare read(LineReader in) throws BadInputException {
        Alphabet alphabet = alphabet();
        LatinSquare square = read(new Notation(alphabet, compact && order <= alphabet.singleCharacters(), asks));
        if (alphabet == Alphabet.FROM_ZERO && !markedBlanks && zero != null) {
            in.warn(zero.line(), Message.of("latin.read.fromZero", order - 1));
        }
        return square;
    }

    /** The square in a notation that is known. */
    LatinSquare read(Notation notation) throws BadInputException {
        int[][] cells = new int[order][order];
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                RawCell entry = entries[row][column];
                cells[row][column] = entry == null ? LatinSquare.BLANK : symbol(entry, notation.alphabet());
            }
        }
        return new LatinSquare(Grid.wrap(cells), notation);
    }

    /** A zero is a symbol only where it can be one: it never repeats in a line, and the order itself is not used. */
    private Alphabet alphabet() {
        boolean lettersFit = order <= Alphabet.LETTERS.singleCharacters();
        if (lettersFit && letters > 0 && letters >= numbers) {
            return Alphabet.LETTERS;
        }
        if (zero != null && numbers > 0 && !zeroRepeats && !orderAppears) {
            return Alphabet.FROM_ZERO;
        }
        return lettersFit && numbers == 0 && asks ? Alphabet.LETTERS : Alphabet.NUMBERS;
    }

    private int symbol(RawCell entry, Alphabet alphabet) throws BadInputException {
        if (Notation.isBlankMark(entry.character()) || (entry.number() == 0 && alphabet != Alphabet.FROM_ZERO)) {
            return LatinSquare.BLANK;
        }
        long symbol = switch (alphabet) {
            case LETTERS -> RawCell.letter(entry.character());
            case NUMBERS -> entry.number();
            case FROM_ZERO -> entry.number() + 1;
        };
        if (symbol < 1 || symbol > order) {
            throw entry.expected(Message.of("latin.read.symbol", alphabet.name(1), alphabet.name(order)));
        }
        return (int) symbol;
    }
}
