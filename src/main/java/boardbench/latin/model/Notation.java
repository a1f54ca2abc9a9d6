package boardbench.latin.model;

import boardbench.i18n.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * How a square was written. Its answer is written the same way.
 *
 * @param compact whether a row is one word, as in {@code C?B}
 * @param questionMarkBlanks whether blanks are written {@code ?}; a single such blank is answered with just its symbol
 * @param names for {@link Alphabet#WORDS} the name of each symbol, and otherwise empty
 */
public record Notation(Alphabet alphabet, boolean compact, boolean questionMarkBlanks, List<String> names) {
    public static final int MAX_NAME_LENGTH = 60;

    /** The notation of the missing-letter question. */
    public static final Notation MISSING_LETTER = new Notation(Alphabet.LETTERS, true, true);

    /** Numbers separated by spaces, with a dot for a blank. */
    public static final Notation NUMBERS = new Notation(Alphabet.NUMBERS, false, false);

    public Notation(Alphabet alphabet, boolean compact, boolean questionMarkBlanks) {
        this(alphabet, compact, questionMarkBlanks, List.of());
    }

    public static Notation ofNames(List<String> names, boolean questionMarkBlanks) {
        return new Notation(Alphabet.WORDS, false, questionMarkBlanks, List.copyOf(names));
    }

    /** The reason why these cannot be the names of a square's symbols, if there is one. */
    public static Optional<Message> findNameError(List<String> names) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            if (name.isBlank() || (name.length() == 1 && isBlankMark(name.charAt(0)))) {
                return Optional.of(Message.of("latin.names.blank"));
            }
            if (name.length() > MAX_NAME_LENGTH
                    || name.chars().anyMatch(c -> Character.isISOControl(c) || c == 0x2028 || c == 0x2029)) {
                return Optional.of(Message.of("latin.names.long", MAX_NAME_LENGTH));
            }
            if (!seen.add(name)) {
                return Optional.of(Message.of("latin.names.twice", name));
            }
        }
        return Optional.empty();
    }

    /** The first {@code order} names. Where there are too few, unused numbers are added. */
    public static List<String> namesForOrder(List<String> names, int order) {
        Stream<String> numbers = Stream.iterate(names.size() + 1, number -> number + 1)
                .map(String::valueOf)
                .filter(number -> !names.contains(number));
        return Stream.concat(names.stream(), numbers.limit(order)).limit(order).toList();
    }

    /** This notation with separated symbols, and a dot for a blank. */
    public Notation spaced() {
        return new Notation(alphabet, false, false, names);
    }

    /** Returns the symbol that the text names, ignoring case, or {@link LatinSquare#BLANK} if it names none. */
    public int parseSymbol(String text, int order) {
        return Alphabet.findSymbol(text, order, this::symbolName);
    }

    /** Whether the character stands for a blank cell in the input. */
    public static boolean isBlankMark(char c) {
        return c == '?' || c == '.' || c == '_' || c == '*' || c == '-';
    }

    public String symbolName(int symbol) {
        if (symbol != LatinSquare.BLANK) {
            return names.isEmpty() ? alphabet.symbolName(symbol) : names.get(symbol - 1);
        }
        return questionMarkBlanks ? "?" : ".";
    }
}
