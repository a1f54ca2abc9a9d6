package boardbench.tromino.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.text.HeadingDetector;
import boardbench.text.LineReader;
import boardbench.text.TokenReader;
import boardbench.text.TokenizedLine;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads a board. Two numbers are a rectangle without a hole, three are a square with a hole, and four are a rectangle
 * with a hole.
 */
public final class TrominoReader {
    private static final Message BOARD = Message.of("tromino.read.board");
    private static final Message SIDE = Message.of("tromino.read.side");
    private static final Message ROW = Message.of("tromino.read.row");
    private static final Message COLUMN = Message.of("tromino.read.column");

    /**
     * Matches a line such as "Size 8". If it were skipped as a title, the hole below it would be read as a rectangle.
     */
    private static final Pattern LABELLED_SIDE = Pattern.compile("(?i).{0,40}(?:[:=]|size|side|大小|边长|邊長)[\\s,]*+\\d+");

    private TrominoReader() {}

    private record Field(TokenizedLine line, int index) {
        int integer(int min, int max, Message what) throws BadInputException {
            return line.integer(index, min, max, what);
        }
    }

    static TrominoBoard read(LineReader in, TrominoFormat format) throws BadInputException {
        TokenizedLine firstLine = in.peek();
        in.skipHeadings(HeadingDetector.PROSE, BOARD);
        boolean plain = format.judge() == OnlineJudge.PLAIN;
        TokenReader fields = new TokenReader(in);
        List<Field> numbers = new ArrayList<>();
        int minCount = plain ? 2 : 3;
        int maxCount = plain ? 4 : 3;
        while (numbers.size() < minCount || (numbers.size() < maxCount && fields.hasNext())) {
            Message expected = switch (numbers.size()) {
                case 0 -> BOARD;
                case 1 -> ROW;
                default -> COLUMN;
            };
            TokenizedLine line = fields.next(expected);
            numbers.add(new Field(line, fields.field()));
        }
        fields.requireEnd();
        int count = numbers.size();
        Field first = numbers.get(0);
        if (count == 2
                && firstLine != null
                && LABELLED_SIDE.matcher(firstLine.toString()).matches()) {
            throw firstLine.error(0, Message.of("tromino.read.labelled", firstLine.toQuotedMessage()));
        }
        int maxExponent = Integer.numberOfTrailingZeros(TrominoBoard.MAX_SIDE);
        int rows = format.judge().givesExponent()
                ? 1 << first.integer(0, maxExponent, Message.of("tromino.read.exponent"))
                : first.integer(1, TrominoBoard.MAX_SIDE, SIDE);
        if (!plain && Integer.bitCount(rows) != 1) {
            throw first.line().expected(first.index(), Message.of("tromino.read.power"));
        }
        // A side on its own line is followed by a hole, so a single further number is an incomplete hole, not a width.
        if (count == 2
                && first.line().lineNumber() != numbers.get(1).line().lineNumber()
                && Integer.bitCount(rows) == 1) {
            throw in.endedBefore(COLUMN);
        }
        int columns = count == 3 ? rows : numbers.get(1).integer(1, TrominoBoard.MAX_SIDE, SIDE);
        requireSizeWithinLimit(rows, columns, count > 2, first.line());
        return new TrominoBoard(
                rows,
                columns,
                count == 2 ? null : readHole(numbers.get(count - 2), numbers.get(count - 1), rows, columns, format));
    }

    private static Cell readHole(Field first, Field second, int rows, int columns, TrominoFormat format)
            throws BadInputException {
        int firstIndex = format.firstIndex();
        if (format.judge() == OnlineJudge.BAEKJOON) {
            int x = first.integer(firstIndex, firstIndex + columns - 1, Message.of("tromino.read.x")) - firstIndex;
            return new Cell(
                    rows
                            - 1
                            + firstIndex
                            - second.integer(firstIndex, firstIndex + rows - 1, Message.of("tromino.read.y")),
                    x);
        }
        return new Cell(
                first.integer(firstIndex, firstIndex + rows - 1, ROW) - firstIndex,
                second.integer(firstIndex, firstIndex + columns - 1, COLUMN) - firstIndex);
    }

    private static void requireSizeWithinLimit(int rows, int columns, boolean hasHole, TokenizedLine line)
            throws BadInputException {
        if (Math.max(rows, columns) > TrominoBoard.maxSide(rows, columns, hasHole)) {
            throw line.error(
                    0,
                    Message.of(
                            "tromino.read.tooLarge",
                            rows,
                            columns,
                            TrominoBoard.MAX_RECTANGLE_SIDE,
                            TrominoBoard.MAX_SIDE));
        }
    }

    /** Reads a board's part of a {@code .board} file. */
    public static TrominoBoard load(LineReader in) throws BadInputException {
        TokenizedLine size = in.nextKeywordLine("size", 2);
        int rows = size.integer(1, 1, TrominoBoard.MAX_SIDE, SIDE);
        int columns = size.integer(2, 1, TrominoBoard.MAX_SIDE, SIDE);
        requireSizeWithinLimit(rows, columns, in.nextIs("hole"), size);
        TrominoBoard board = new TrominoBoard(
                rows, columns, in.nextIs("hole") ? readCell(in.nextKeywordLine("hole", 2), rows, columns) : null);
        while (in.nextIs("piece")) {
            TokenizedLine line = in.nextKeywordLine("piece", 3);
            Quadrant missingCorner = Quadrant.at(line.integer(3, 1, 4, Message.of("tromino.read.corner")) - 1);
            Piece piece = Piece.withElbow(readCell(line, rows, columns), missingCorner);
            if (!board.canPlace(piece)) {
                throw line.error(0, Message.of("tromino.read.misfit"));
            }
            board = board.withPieces(List.of(piece));
        }
        return board;
    }

    private static Cell readCell(TokenizedLine line, int rows, int columns) throws BadInputException {
        return new Cell(line.integer(1, 0, rows - 1, ROW), line.integer(2, 0, columns - 1, COLUMN));
    }
}
