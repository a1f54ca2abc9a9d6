package boardbench.go;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Fields;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.board.text.Titles;
import boardbench.go.record.Game;
import boardbench.go.record.Sequence;
import boardbench.puzzle.Format;
import boardbench.puzzle.Solution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Records of a count and that many moves {@code x y} in; the numbered board and its repeated moves out. */
enum GameFormat implements Format<Game> {
    PLAIN,
    /** ZeroJudge e172, which wants an empty line between answers. */
    ZEROJUDGE;

    private static final Message COUNT = Message.of("go.read.count");
    private static final Message X = Message.of("go.read.x");
    private static final Message Y = Message.of("go.read.y");

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<Game> read(Lines in) throws BadInputException {
        in.skipTitles(Titles.PROSE, Message.of("go.read.record"));
        Fields fields = new Fields(in);
        List<Game> games = new ArrayList<>();
        int total = 0;
        do {
            Line line = fields.next(COUNT);
            int count = count(line, fields.field());
            if (count == 0) {
                if (fields.hasNext()) {
                    in.warn(fields.next(COUNT), Message.of("go.read.afterZero"));
                }
                break;
            }
            total += count;
            if (total > Game.MOST_NODES) {
                throw line.error(fields.field(), Message.of("go.read.tooMany", Game.MOST_NODES));
            }
            games.add(moves(fields, count, line));
        } while (fields.hasNext());
        return games;
    }

    static int count(Line line, int field) throws BadInputException {
        return line.integer(field, 0, Game.MOST_MOVES, COUNT);
    }

    /**
     * Reads the moves of a record. A move stays on one line, and a record that has several lines ends with its last: a
     * number too few or too many would otherwise shift all that follow, unnoticed.
     */
    static Game moves(Fields fields, int count, Line start) throws BadInputException {
        List<Cell> moves = new ArrayList<>();
        Line line = start;
        while (moves.size() < count) {
            line = fields.next(Message.of("go.read.move", moves.size() + 1, count));
            if (line.number() == start.number() && line.size() == 2) {
                throw line.error(0, Message.of("board.read.expected", COUNT, line.quoted()));
            }
            if (fields.atLineEnd()) {
                throw line.error(
                        fields.field(), Message.of("go.read.halfMove", moves.size() + 1, count, line.quoted()));
            }
            int x = line.integer(fields.field(), 1, Game.USUAL_SIDE, X);
            moves.add(new Cell(Game.USUAL_SIDE - fields.integer(1, Game.USUAL_SIDE, Y), x - 1));
        }
        if (line.number() != start.number()) {
            line.endAt(fields.field() + 1);
        }
        return Game.of(moves);
    }

    @Override
    public void requireWritable(Game board) throws BadInputException {
        if (board.judgesMoves().isEmpty()) {
            throw new BadInputException(Message.of("go.write.judge"));
        }
    }

    @Override
    public void write(List<Game> boards, Sink out) throws IOException {
        for (Game game : boards) {
            List<Cell> points = game.judgesMoves().orElseThrow();
            // A count of 0 would end the input, so a game without moves cannot be told to a judge.
            if (!points.isEmpty()) {
                writeMoves(points, out);
            }
        }
        out.field(0).endLine();
    }

    /** Writes the count, which ends the current line, and then the moves. */
    static void writeMoves(List<Cell> points, Sink out) throws IOException {
        out.field(points.size()).endLine();
        for (Cell point : points) {
            out.field(point.column() + 1).field(Game.USUAL_SIDE - point.row()).endLine();
        }
    }

    @Override
    public Solution solve(Game board, Budget budget) {
        Sequence main = board.mainLine();
        return new Diagram(main, new Numbering(main));
    }

    @Override
    public void separate(Sink out) throws IOException {
        if (this == ZEROJUDGE) {
            out.endLine();
        }
    }
}
