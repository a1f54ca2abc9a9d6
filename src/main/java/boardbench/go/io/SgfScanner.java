package boardbench.go.io;

import boardbench.core.Size;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts SGF text into its punctuation, names and values, and recovers from brackets that should have been escaped. */
final class SgfScanner {
    static final char END = '\uFFFF';

    private static final Set<String> PROSE = Set.of("C", "GC");

    private final String text;

    /** The text again: a command ends before Java has made reading a string as fast as reading an array. */
    private final char[] chars;

    private final RepairLog repairs;
    private int at;
    private int countedTo;

    /** Going back is allowed for as many characters as the text has, so that reading stays linear. */
    private int readAgain;

    private int line = 1;

    SgfScanner(String text, RepairLog repairs) {
        this.text = text;
        chars = text.toCharArray();
        this.repairs = repairs;
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    /** The next character that is not white space, left in place. */
    char peek() {
        at = skipSpace(at);
        return charAt(at);
    }

    void skip() {
        at++;
    }

    /** Reads a node that is just a move on the board, such as {@code ;B[pd]}, as nearly all are; null for any other. */
    @Nullable
    Move bareMove(Size size) {
        char colour = charAt(at + 1);
        int column = SgfPoints.index(charAt(at + 3));
        int row = SgfPoints.index(charAt(at + 4));
        if (charAt(at) != ';' || (colour != 'B' && colour != 'W') || charAt(at + 2) != '[' || charAt(at + 5) != ']') {
            return null;
        }
        char after = charAt(skipSpace(at + 6));
        if ((after != ';' && after != '(' && after != ')')
                || (row | column) < 0
                || row >= size.rows()
                || column >= size.columns()) {
            return null;
        }
        at += 6;
        return Move.at(colour == 'B' ? StoneColour.BLACK : StoneColour.WHITE, row, column);
    }

    int line() {
        for (; countedTo < Math.min(at, text.length()); countedTo++) {
            line += text.charAt(countedTo) == '\n' ? 1 : 0;
        }
        return line;
    }

    void repair(String key, Object... arguments) {
        repairs.add(this::line, key, arguments);
    }

    /** Reads a property's name. Old files mix in lower-case letters, which mean nothing. */
    String name() {
        int start = at;
        at = endOfName(at);
        if (at == start + 1 && (text.charAt(start) == 'B' || text.charAt(start) == 'W')) {
            return text.charAt(start) == 'B' ? "B" : "W";
        }
        StringBuilder capitals = new StringBuilder();
        for (int i = start; i < at; i++) {
            if (text.charAt(i) <= 'Z') {
                capitals.append(text.charAt(i));
            }
        }
        return (capitals.isEmpty() ? text.substring(start, at).toUpperCase(Locale.ROOT) : capitals.toString()).intern();
    }

    /** Reads the value whose bracket is next, with its escapes; null if the text ends inside it. */
    @Nullable
    String value(String name) {
        int start = ++at;
        int open = 0;
        StringBuilder mended = null;
        for (; at < chars.length; at++) {
            char c = chars[at];
            if (c == '\\') {
                at++;
            } else if (c == '[') {
                open++;
            } else if (c == ']' && ((open == 0 && !PROSE.contains(name)) || endsValue(at + 1, open > 0))) {
                String rest = open == 0 ? text.substring(start, at++) : untilRunOn(start, name);
                return tidy(mended == null ? rest : mended + rest);
            } else if (c == ']') {
                if (mended == null) {
                    repair("go.repair.bracket", name);
                    mended = new StringBuilder();
                }
                mended.append(text, start, at).append('\\');
                start = at;
                open = Math.max(0, open - 1);
            }
        }
        return null;
    }

    /** Ends a value that has an open bracket. If that belongs to the next property, reading goes on from there. */
    private String untilRunOn(int start, String name) {
        String value = text.substring(start, at);
        int end = readAgain < chars.length ? SgfProperty.runOn(value) : -1;
        if (end < 0) {
            at++;
            return value;
        }
        at = start + end;
        readAgain += value.length() - end;
        repair("go.repair.unclosed", name);
        // The bracket that a last backslash hid was the closing one.
        String own = value.substring(0, value.startsWith("]", end - 1) ? end - 1 : end);
        return endsInEscape(own) ? own + '\\' : own;
    }

    private static boolean endsInEscape(String value) {
        int start = value.length();
        while (start > 0 && value.charAt(start - 1) == '\\') {
            start--;
        }
        return (value.length() - start) % 2 == 1;
    }

    /** Drops the line breaks that a backslash hides, and the NULs that no text file can hold. */
    private static String tidy(String value) {
        String text = value.indexOf('\0') < 0 ? value : value.replaceAll("(\\\\[^\\x00])|\\\\?\\x00", "$1");
        return SgfProperty.unambiguous(text.indexOf('\n') < 0 ? text : text.replaceAll("(\\\\[^\\n])|\\\\\\n", "$1"));
    }

    /** Whether what follows a closing bracket is SGF again, and not more of the value. */
    private boolean endsValue(int from, boolean closesInner) {
        int next = skipPunctuation(from);
        if (charAt(skipSpace(endOfName(next))) == END || startsProperty(next)) {
            return true;
        }
        int bracket = text.indexOf(']', from);
        boolean closesGame = text.substring(from, next).contains(")");
        return bracket < 0 || (closesGame && !closesInner && !isStray(from, bracket));
    }

    /** Whether a bracket closes nothing that was opened since {@code from}, and more of a game follows it. */
    private boolean isStray(int from, int bracket) {
        return !text.substring(from, bracket).contains("[") && startsProperty(skipPunctuation(bracket + 1));
    }

    /** Passes over closing parentheses if a move follows them, and says whether it did. */
    boolean skipToMove() {
        int next = skipSpace(at);
        while (charAt(next) == ')') {
            next = skipSpace(next + 1);
        }
        int name = skipSpace(next + 1);
        boolean move = charAt(next) == ';' && (text.startsWith("B[", name) || text.startsWith("W[", name));
        at = move ? next : at;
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

    private char charAt(int position) {
        return position < chars.length ? chars[position] : END;
    }

    static boolean isLetter(char c) {
        return SgfPoints.index(c) >= 0;
    }
}
