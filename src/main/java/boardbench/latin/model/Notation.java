package boardbench.latin.model;

/**
 * How a square was written, which its answer follows.
 *
 * @param compact whether a row is one word, as in {@code C?B}
 * @param questionMarkBlanks whether blanks are {@code ?}, so that a single one is answered with its symbol alone
 */
public record Notation(Alphabet alphabet, boolean compact, boolean questionMarkBlanks) {
    /** The notation of the missing-letter question. */
    public static final Notation MISSING_LETTER = new Notation(Alphabet.LETTERS, true, true);

    /** Spaced numbers, with a dot for a blank. */
    public static final Notation NUMBERS = new Notation(Alphabet.NUMBERS, false, false);

    /** Whether a character is one of those that people write for a blank. */
    public static boolean isBlankMark(char c) {
        return c == '?' || c == '.' || c == '_' || c == '*';
    }

    public String symbolName(int symbol) {
        if (symbol != LatinSquare.BLANK) {
            return alphabet.symbolName(symbol);
        }
        return questionMarkBlanks ? "?" : ".";
    }
}
