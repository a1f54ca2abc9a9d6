package boardbench.go.io;

import boardbench.core.Size;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits SGF text into punctuation, property names and values, and recovers from unescaped brackets. */
final class SgfScanner {
    static final char END = '\uFFFF';

    private static final Set<String> COMMENT_PROPERTIES = Set.of("C", "GC");

    private final String text;

    /** A copy of the text. Array access is faster than {@code charAt} until the JIT compiler has warmed up. */
    private final char[] chars;

    private final RepairLog repairs;
    private int position;
    private int linesCountedTo;

    private int line = 1;

    SgfScanner(String text, RepairLog repairs) {
        this.text = text;
        chars = text.toCharArray();
        this.repairs = repairs;
    }

    int position() {
        return position;
    }

    void moveTo(int index) {
        position = index;
    }

    /** Skips white space and returns the next character without consuming it. */
    char peek() {
        position = skipSpace(position);
        return charAt(position);
    }

    void skip() {
        position++;
    }

    /** The fast path for a node that holds only a move, such as {@code ;B[pd]}. Returns null for any other node. */
    @Nullable
    Move readSimpleMove(Size size) {
        char colour = charAt(position + 1);
        int column = SgfPoints.index(charAt(position + 3));
        int row = SgfPoints.index(charAt(position + 4));
        if (charAt(position) != ';'
                || (colour != 'B' && colour != 'W')
                || charAt(position + 2) != '['
                || charAt(position + 5) != ']') {
            return null;
        }
        char after = charAt(skipSpace(position + 6));
        if ((after != ';' && after != '(' && after != ')')
                || row < 0
                || column < 0
                || row >= size.rows()
                || column >= size.columns()) {
            return null;
        }
        position += 6;
        return Move.at(colour == 'B' ? StoneColour.BLACK : StoneColour.WHITE, row, column);
    }

    int line() {
        for (; linesCountedTo < Math.min(position, text.length()); linesCountedTo++) {
            line += text.charAt(linesCountedTo) == '\n' ? 1 : 0;
        }
        return line;
    }

    void logRepair(String key, Object... arguments) {
        repairs.add(this::line, key, arguments);
    }

    /** Reads a property name. Old SGF versions allow lower-case letters in a name, which are ignored. */
    String readName() {
        int start = position;
        position = endOfName(position);
        if (position == start + 1 && (text.charAt(start) == 'B' || text.charAt(start) == 'W')) {
            return text.charAt(start) == 'B' ? "B" : "W";
        }
        StringBuilder capitals = new StringBuilder();
        for (int i = start; i < position; i++) {
            if (text.charAt(i) <= 'Z') {
                capitals.append(text.charAt(i));
            }
        }
        return (capitals.isEmpty() ? text.substring(start, position).toUpperCase(Locale.ROOT) : capitals.toString())
                .intern();
    }

    /** Reads the value that starts at the current bracket, still escaped. Returns null if the text ends inside it. */
    @Nullable
    String readValue(String name) {
        int start = ++position;
        int openBrackets = 0;
        StringBuilder repaired = null;
        for (; position < chars.length; position++) {
            char c = chars[position];
            if (c == '\\') {
                position++;
            } else if (c == '[') {
                openBrackets++;
            } else if (c == ']'
                    && ((openBrackets == 0 && !COMMENT_PROPERTIES.contains(name))
                            || endsValue(position + 1, openBrackets > 0))) {
                String rest = text.substring(start, position++);
                if (openBrackets > 0 && SgfProperty.hasEmbeddedProperty(rest)) {
                    logRepair("go.repair.unclosed", name);
                }
                return cleanValue(repaired == null ? rest : repaired + rest);
            } else if (c == ']') {
                if (repaired == null) {
                    logRepair("go.repair.bracket", name);
                    repaired = new StringBuilder();
                }
                repaired.append(text, start, position).append('\\');
                start = position;
                openBrackets = Math.max(0, openBrackets - 1);
            }
        }
        return null;
    }

    /** Removes escaped line breaks (SGF's soft line breaks) and NUL characters from a value. */
    private static String cleanValue(String value) {
        String text = value.indexOf('\0') < 0 ? value : value.replaceAll("(\\\\[^\\x00])|\\\\?\\x00", "$1");
        return SgfProperty.escapeEmbeddedProperties(
                text.indexOf('\n') < 0 ? text : text.replaceAll("(\\\\[^\\n])|\\\\\\n", "$1"));
    }

    /** Whether the closing bracket before {@code from} ends the value, judging by whether valid SGF follows it. */
    private boolean endsValue(int from, boolean closesInner) {
        int next = skipPunctuation(from);
        if (charAt(skipSpace(endOfName(next))) == END || startsProperty(next)) {
            return true;
        }
        int bracket = text.indexOf(']', from);
        boolean closesGame = text.substring(from, next).contains(")");
        return bracket < 0 || (closesGame && !closesInner && !isUnmatchedBracket(from, bracket));
    }

    /** Whether a closing bracket has no opening bracket since {@code from}, and is followed by another property. */
    private boolean isUnmatchedBracket(int from, int bracket) {
        return !text.substring(from, bracket).contains("[") && startsProperty(skipPunctuation(bracket + 1));
    }

    /** Skips closing parentheses if a move follows them, and returns whether it skipped them. */
    boolean skipToMove() {
        int next = skipSpace(position);
        while (charAt(next) == ')') {
            next = skipSpace(next + 1);
        }
        int name = skipSpace(next + 1);
        boolean move = charAt(next) == ';' && (text.startsWith("B[", name) || text.startsWith("W[", name));
        position = move ? next : position;
        return move;
    }

    private boolean startsProperty(int from) {
        return charAt(skipSpace(endOfName(from))) == '[' && (endOfName(from) == from || hasCapital(from));
    }

    private int skipPunctuation(int from) {
        int next = skipSpace(from);
        while (charAt(next) == '(' || charAt(next) == ')' || charAt(next) == ';') {
            next = skipSpace(next + 1);
        }
        return next;
    }

    private boolean hasCapital(int from) {
        return text.substring(from, endOfName(from)).chars().anyMatch(c -> c <= 'Z');
    }

    private int endOfName(int from) {
        int end = from;
        while (isLetter(charAt(end))) {
            end++;
        }
        return end;
    }

    private int skipSpace(int from) {
        int next = from;
        for (char c = charAt(next);
                c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\uFEFF'));
                c = charAt(next)) {
            next++;
        }
        return next;
    }

    private char charAt(int index) {
        return index < chars.length ? chars[index] : END;
    }

    static boolean isLetter(char c) {
        return SgfPoints.index(c) >= 0;
    }
}
