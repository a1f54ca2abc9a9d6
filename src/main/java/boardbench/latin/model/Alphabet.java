package boardbench.latin.model;

import java.util.Locale;
import java.util.function.IntFunction;

/** How the symbols 1 to n of a square are written. */
public enum Alphabet {
    LETTERS,
    NUMBERS,
    /** The numbers 0 to n - 1. */
    FROM_ZERO,
    /** Names that the {@link Notation} lists. Their numbers stand in for them where the names are not known. */
    WORDS;

    public String symbolName(int symbol) {
        return switch (this) {
            case LETTERS -> String.valueOf((char) ('A' + symbol - 1));
            case NUMBERS, WORDS -> Integer.toString(symbol);
            case FROM_ZERO -> Integer.toString(symbol - 1);
        };
    }

    /** Returns the symbol that the text names, ignoring case, or {@link LatinSquare#BLANK} if it names none. */
    public int parseSymbol(String text, int order) {
        return findSymbol(text, order, this::symbolName);
    }

    static int findSymbol(String text, int order, IntFunction<String> symbolName) {
        for (int symbol = 1; symbol <= order; symbol++) {
            if (symbolName.apply(symbol).equalsIgnoreCase(text)) {
                return symbol;
            }
        }
        return LatinSquare.BLANK;
    }

    /** The largest order whose symbols are each a single character. */
    public int maxSingleCharacterOrder() {
        return switch (this) {
            case LETTERS -> 26;
            case NUMBERS -> 9;
            case FROM_ZERO -> 10;
            case WORDS -> 0;
        };
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
