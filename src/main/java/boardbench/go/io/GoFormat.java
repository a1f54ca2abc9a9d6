package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.go.model.Game;
import boardbench.go.model.GameInfo;
import boardbench.go.model.SgfProperty;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.text.FieldWriter;
import boardbench.text.HeadingDetector;
import boardbench.text.LineReader;
import boardbench.text.TokenReader;
import boardbench.text.TokenizedLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The judges' formats. The input is a series of records, each a count and that many moves {@code x y}. The output for a
 * record is the numbered board and the list of repeated points.
 */
public enum GoFormat implements JudgeFormat.Lossy<Game> {
    PLAIN,
    /** ZeroJudge e172, which expects an empty line between answers. */
    ZEROJUDGE;

    /** The properties that describe an SGF file, and not its game. */
    private static final Set<String> FILE_PROPERTIES = Set.of("AP", "ST");

    private static final Message COUNT = Message.of("go.read.count");
    private static final Message X = Message.of("go.read.x");
    private static final Message Y = Message.of("go.read.y");

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<Game> read(LineReader in) throws BadInputException {
        in.skipHeadings(HeadingDetector.PROSE, Message.of("go.read.record"));
        TokenReader tokens = new TokenReader(in);
        List<Game> games = new ArrayList<>();
        int total = 0;
        do {
            TokenizedLine line = tokens.next(COUNT);
            int count = readMoveCount(line, tokens.field());
            if (count == 0) {
                if (tokens.hasNext()) {
                    in.warn(tokens.next(COUNT), Message.of("go.read.afterZero"));
                }
                break;
            }
            total += count;
            if (total > Game.MAX_NODES) {
                throw line.error(tokens.field(), Message.of("go.read.tooMany", Game.MAX_NODES));
            }
            LineReader.requireBoardCount(games.size() + 1L);
            games.add(readMoves(tokens, count, line));
        } while (tokens.hasNext());
        return games;
    }

    public static int readMoveCount(TokenizedLine line, int field) throws BadInputException {
        return line.integer(field, 0, Game.MAX_MOVES, COUNT);
    }

    /**
     * Reads the moves of a record. The x and y of a move must be on one line, and a record of several lines must end at
     * the end of a line. Without these checks, a missing or extra number would silently shift all later moves.
     */
    public static Game readMoves(TokenReader tokens, int count, TokenizedLine start) throws BadInputException {
        List<Cell> moves = new ArrayList<>();
        TokenizedLine line = start;
        while (moves.size() < count) {
            line = tokens.next(Message.of("go.read.move", moves.size() + 1, count));
            if (line.lineNumber() == start.lineNumber() && line.size() == 2) {
                throw line.error(0, Message.of("core.read.expected", COUNT, line.toQuotedMessage()));
            }
            if (tokens.atLineEnd()) {
                throw line.error(
                        tokens.field(),
                        Message.of("go.read.halfMove", moves.size() + 1, count, line.toQuotedMessage()));
            }
            int x = line.integer(tokens.field(), 1, Game.DEFAULT_SIDE, X);
            moves.add(new Cell(Game.DEFAULT_SIDE - tokens.integer(1, Game.DEFAULT_SIDE, Y), x - 1));
        }
        if (line.lineNumber() != start.lineNumber()) {
            line.requireEndAt(tokens.field() + 1);
        }
        return Game.of(moves);
    }

    @Override
    public void requireWritable(Game board) throws BadInputException {
        if (board.asJudgeMoves().isEmpty()) {
            throw new BadInputException(Message.of("go.write.judge"));
        }
    }

    @Override
    public Optional<Message> describeLoss(List<Game> boards) {
        List<Message> lost = new ArrayList<>();
        if (boards.stream().anyMatch(Game::hasVariations)) {
            lost.add(Message.of("go.write.lost.variations"));
        }
        if (hasProperty(boards, "C"::equals)) {
            lost.add(Message.of("go.write.lost.comments"));
        }
        if (hasProperty(boards, GameInfo.PROPERTIES::contains)) {
            lost.add(Message.of("go.write.lost.information"));
        }
        if (hasProperty(
                boards, id -> !id.equals("C") && !GameInfo.PROPERTIES.contains(id) && !FILE_PROPERTIES.contains(id))) {
            lost.add(Message.of("go.write.lost.marks"));
        }
        if (boards.stream().anyMatch(game -> game.mainLine().moveCount() == 0)) {
            lost.add(Message.of("go.write.lost.emptyGames"));
        }
        return lost.isEmpty() ? Optional.empty() : Optional.of(Message.of("go.write.lost", lost));
    }

    private static boolean hasProperty(List<Game> games, Predicate<String> idTest) {
        return games.stream()
                .anyMatch(game -> game.anyNode(
                        node -> node.properties().stream().map(SgfProperty::id).anyMatch(idTest)));
    }

    @Override
    public void write(List<Game> boards, FieldWriter out) throws IOException {
        for (Game game : boards) {
            List<Cell> points = game.asJudgeMoves().orElseThrow();
            // A count of 0 would end the input, so a game without moves is left out.
            if (!points.isEmpty()) {
                writeMoves(points, out);
            }
        }
        out.field(0).endLine();
    }

    /** Writes the number of moves at the end of the current line, and then one line for each move. */
    public static void writeMoves(List<Cell> points, FieldWriter out) throws IOException {
        out.field(points.size()).endLine();
        for (Cell point : points) {
            out.field(point.column() + 1).field(Game.DEFAULT_SIDE - point.row()).endLine();
        }
    }

    @Override
    public void writeSeparator(FieldWriter out) throws IOException {
        if (this == ZEROJUDGE) {
            out.endLine();
        }
    }
}
