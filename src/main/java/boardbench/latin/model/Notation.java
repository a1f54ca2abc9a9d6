package boardbench.latin.model;

/**
 * How a square was written. Its answer is written the same way.
 *
 * @param compact whether a row is one word, as in {@code C?B}
 * @param questionMarkBlanks whether blanks are written {@code ?}; a single such blank is answered with just its symbol
 */
public record Notation(Alphabet alphabet, boolean compact, boolean questionMarkBlanks) {
    /** The notation of the missing-letter question. */
    public static final Notation MISSING_LETTER = new Notation(Alphabet.LETTERS, true, true);

    /** Numbers separated by spaces, with a dot for a blank. */
    public static final Notation NUMBERS = new Notation(Alphabet.NUMBERS, false, false);

    /** Whether the character stands for a blank cell in the input. */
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
