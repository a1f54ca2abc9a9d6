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

/** Reads a board written as nested lists, such as {@code [[1,3,5],[3,4,3]]}, and ignores the text around it. */
final class NestedListReader {
    private static final Pattern START = Pattern.compile("[\\[［][\\s\\h]*+[\\[［]");

    private final String text;
    private int position;

    private NestedListReader(String text) {
        this.text = text;
    }

    static boolean matches(String text) {
        return (text.indexOf('[') >= 0 || text.indexOf('［') >= 0)
                && START.matcher(text).find();
    }

    static Match3Board read(String text) throws BadInputException {
        NestedListReader reader = new NestedListReader(text);
        reader.position =
                START.matcher(text).results().findFirst().orElseThrow().start() + 1;
        List<int[]> rows = new ArrayList<>();
        do {
            if (rows.size() == Match3Board.MAX_SIDE) {
                throw reader.error(Message.of("match3.read.tooHigh", Match3Board.MAX_SIDE));
            }
            rows.add(reader.readRow());
            if (rows.get(rows.size() - 1).length != rows.get(0).length) {
                throw reader.error(
                        Message.of("match3.read.width", rows.get(0).length, rows.get(rows.size() - 1).length));
            }
        } while (reader.hasNextItem());
        // Only prose may follow the board, such as the heading of the sample output on a judge's page.
        if (reader.peek() == '[' || reader.peek() == ']' || Character.isDigit(reader.peek())) {
            throw reader.expected(Message.of("core.read.inputEnd"));
        }
        return new Match3Board(Grid.wrap(rows.toArray(new int[0][])));
    }

    private int[] readRow() throws BadInputException {
        consume('[');
        int[] cells = new int[Match3Board.MAX_SIDE];
        int count = 0;
        do {
            if (count == cells.length) {
                throw error(Message.of("match3.read.tooWide", Match3Board.MAX_SIDE));
            }
            cells[count++] = readCell();
        } while (hasNextItem());
        return Arrays.copyOf(cells, count);
    }

    private int readCell() throws BadInputException {
        if (peek() == '#') {
            position++;
            return Match3Board.GAP;
        }
        int start = position;
        int value = 0;
        while (position < text.length()
                && Character.isDigit(text.charAt(position))
                && value <= Match3Board.MAX_COLOURS) {
            value = 10 * value + Character.digit(text.charAt(position++), 10);
        }
        if (position == start || value > Match3Board.MAX_COLOURS) {
            position = start;
            throw expected(Message.of("match3.read.colour", Match3Board.MAX_COLOURS));
        }
        if (text.startsWith(".0", position)) {
            position += 2;
        }
        return value;
    }

    /** Consumes either the comma before another item, or the bracket that ends the list. */
    private boolean hasNextItem() throws BadInputException {
        if (peek() == ',') {
            position++;
            if (peek() != ']') {
                return true;
            }
        }
        consume(']');
        return false;
    }

    private void consume(char wanted) throws BadInputException {
        if (peek() != wanted) {
            throw expected(Message.of("core.quoted", wanted));
        }
        position++;
    }

    /** Skips spaces and quotes, and returns the next character, or 0 at the end. Full-width forms become ASCII. */
    private char peek() {
        while (position < text.length()
                && (text.charAt(position) <= ' '
                        || Character.isSpaceChar(text.charAt(position))
                        || "\"'".indexOf(text.charAt(position)) >= 0)) {
            position++;
        }
        char next = position < text.length() ? text.charAt(position) : 0;
        return next >= '！' && next <= '～' ? (char) (next - '！' + '!') : next;
    }

    private BadInputException expected(Message what) {
        return error(
                peek() == 0
                        ? Message.of("core.read.cutShort", what)
                        : Message.of(
                                "core.read.expected",
                                what,
                                TokenizedLine.quote(text.substring(position, Math.min(text.length(), position + 8))
                                        .lines()
                                        .findFirst()
                                        .orElse(""))));
    }

    private BadInputException error(Message message) {
        String before =
                text.substring(0, Math.min(position, text.stripTrailing().length()));
        int lineStart = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
        return new BadInputException(
                new InputProblem(message, (int) (before + ".").lines().count(), before.length() - lineStart + 1));
    }
}
