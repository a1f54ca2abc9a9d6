package boardbench.latin;

import boardbench.board.BadInputException;
import boardbench.board.Grid;
import boardbench.board.Message;
import boardbench.board.text.Lines;
import org.jspecify.annotations.Nullable;

/** A square as it was written, with null for each empty spreadsheet cell. Finds out what its entries mean. */
final class Written {
    private final @Nullable Entry[][] entries;
    private final int order;
    private final boolean compact;
    private int letters;
    private int numbers;
    private boolean asks;
    private boolean markedBlanks;
    private boolean orderAppears;
    private @Nullable Entry zero;
    private boolean zeroRepeats;

    Written(@Nullable Entry[][] entries, boolean compact) {
        this.entries = entries;
        this.compact = compact;
        order = entries.length;
        boolean[] zeroInColumn = new boolean[order];
        for (@Nullable Entry[] row : entries) {
            boolean zeroInRow = false;
            for (int column = 0; column < order; column++) {
                Entry entry = row[column];
                if (entry == null || Notation.isBlankMark(entry.character())) {
                    markedBlanks = true;
                    asks |= entry != null && entry.character() == '?';
                } else if (entry.number() == 0) {
                    zero = zero == null ? entry : zero;
                    zeroRepeats |= zeroInRow || zeroInColumn[column];
                    zeroInRow = true;
                    zeroInColumn[column] = true;
                } else {
                    letters += Entry.letter(entry.character()) > 0 ? 1 : 0;
                    numbers += entry.number() > 0 ? 1 : 0;
                    orderAppears |= entry.number() == order;
                }
            }
        }
    }

    /** The square in the alphabet that its entries show. */
    Square read(Lines in) throws BadInputException {
        Alphabet alphabet = alphabet();
        Square square = read(new Notation(alphabet, compact && order <= alphabet.singleCharacters(), asks));
        if (alphabet == Alphabet.FROM_ZERO && !markedBlanks && zero != null) {
            in.warn(zero.line(), Message.of("latin.read.fromZero", order - 1));
        }
        return square;
    }

    /** The square in a notation that is known. */
    Square read(Notation notation) throws BadInputException {
        int[][] cells = new int[order][order];
        for (int row = 0; row < order; row++) {
            for (int column = 0; column < order; column++) {
                Entry entry = entries[row][column];
                cells[row][column] = entry == null ? Square.BLANK : symbol(entry, notation.alphabet());
            }
        }
        return new Square(Grid.owning(cells), notation);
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

    private int symbol(Entry entry, Alphabet alphabet) throws BadInputException {
        if (Notation.isBlankMark(entry.character()) || (entry.number() == 0 && alphabet != Alphabet.FROM_ZERO)) {
            return Square.BLANK;
        }
        long symbol = switch (alphabet) {
            case LETTERS -> Entry.letter(entry.character());
            case NUMBERS -> entry.number();
            case FROM_ZERO -> entry.number() + 1;
        };
        if (symbol < 1 || symbol > order) {
            throw entry.expected(Message.of("latin.read.symbol", alphabet.name(1), alphabet.name(order)));
        }
        return (int) symbol;
    }
}
