package boardbench.match3.io;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.core.InputProblem;
import boardbench.i18n.Message;
import boardbench.match3.model.Match3Board;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a board that is written as nested lists, {@code [[1,3,5],[3,4,3]]}, with whatever a page puts around them. */
final class NestedListReader {
    private static final Pattern START = Pattern.compile("[\\[［][\\s\\h]*+[\\[［]");

    private final String text;
    private int at;

    private NestedListReader(String text) {
        this.text = text;
    }

    static boolean matches(String text) {
        return (text.indexOf('[') >= 0 || text.indexOf('［') >= 0)
                && START.matcher(text).find();
    }

    static Match3Board read(String text) throws BadInputException {
        NestedListReader reader = new NestedListReader(text);
        reader.at = START.matcher(text).results().findFirst().orElseThrow().start() + 1;
        List<int[]> rows = new ArrayList<>();
        do {
            if (rows.size() == Match3Board.MAX_SIDE) {
                throw reader.error(Message.of("match3.read.tooHigh", Match3Board.MAX_SIDE));
            }
            rows.add(reader.row());
            if (rows.get(rows.size() - 1).length != rows.get(0).length) {
                throw reader.error(
                        Message.of("match3.read.width", rows.get(0).length, rows.get(rows.size() - 1).length));
            }
        } while (reader.goesOn());
        // What follows can only be words, such as the heading of the sample's output.
        if (reader.peek() == '[' || reader.peek() == ']' || Character.isDigit(reader.peek())) {
            throw reader.expected(Message.of("core.read.inputEnd"));
        }
        return new Match3Board(Grid.wrap(rows.toArray(new int[0][])));
    }

    private int[] row() throws BadInputException {
        take('[');
        int[] cells = new int[Match3Board.MAX_SIDE];
        int count = 0;
        do {
            if (count == cells.length) {
                throw error(Message.of("match3.read.tooWide", Match3Board.MAX_SIDE));
            }
            cells[count++] = cell();
        } while (goesOn());
        return Arrays.copyOf(cells, count);
    }

    private int cell() throws BadInputException {
        if (peek() == '#') {
            at++;
            return Match3Board.GAP;
        }
        int start = at;
        int value = 0;
        while (at < text.length() && Character.isDigit(text.charAt(at)) && value <= Match3Board.MAX_COLOURS) {
            value = 10 * value + Character.digit(text.charAt(at++), 10);
        }
        if (at == start || value > Match3Board.MAX_COLOURS) {
            at = start;
            throw expected(Message.of("match3.read.colour", Match3Board.MAX_COLOURS));
        }
        if (text.startsWith(".0", at)) {
            at += 2;
        }
        return value;
    }

    /** Takes the comma before a further item, or the bracket that ends the list. */
    private boolean goesOn() throws BadInputException {
        if (peek() == ',') {
            at++;
            if (peek() != ']') {
                return true;
            }
        }
        take(']');
        return false;
    }

    private void take(char wanted) throws BadInputException {
        if (peek() != wanted) {
            throw expected(Message.of("core.quoted", wanted));
        }
        at++;
    }

    /** The next character that means something, in its ASCII form; 0 at the end. */
    private char peek() {
        while (at < text.length()
                && (text.charAt(at) <= ' '
                        || Character.isSpaceChar(text.charAt(at))
                        || "\"'".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        char next = at < text.length() ? text.charAt(at) : 0;
        return next >= '！' && next <= '～' ? (char) (next - '！' + '!') : next;
    }

    private BadInputException expected(Message what) {
        return error(
                peek() == 0
                        ? Message.of("core.read.cutShort", what)
                        : Message.of(
                                "core.read.expected",
                                what,
                                TokenizedLine.quote(text.substring(at, Math.min(text.length(), at + 8))
                                        .lines()
                                        .findFirst()
                                        .orElse(""))));
    }

    private BadInputException error(Message message) {
        String before = text.substring(0, Math.min(at, text.stripTrailing().length()));
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        return new BadInputException(
                new InputProblem(message, (int) (before + ".").lines().count(), before.length() - lineStart + 1));
    }
}
