package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds a game from the information, handicap and moves found in a GIB, NGF or UGF file. */
final class ImportedGameBuilder {
    /** Matches up to five title lines above a record. A title has no semicolon, so SGF never matches. */
    static final String TITLE_REGEX = "\\A\\s*+(?:[^\\n;]{1,200}+\\n\\s*+){0,5}?";

    /** Matches a year, a month and a day with any separators, where a time of day may follow. */
    private static final Pattern DATE =
            Pattern.compile("(\\d{4})(?:\\D{1,3}(\\d\\d?)\\D{1,3}(\\d\\d?)(?!\\d)|(\\d\\d)(\\d\\d))");

    private final RepairLog repairs;
    private final GameTreeBuilder tree = new GameTreeBuilder(Game.MAX_NODES);
    private final Size size;
    private final Map<StoneColour, List<String>> setup = new EnumMap<>(StoneColour.class);
    private final List<Move> mainLine = new ArrayList<>();
    private final Map<Integer, StringJoiner> comments = new HashMap<>();
    private StoneColour firstColour = StoneColour.BLACK;

    /** Whether an empty node has been added after the last move, so that variations can branch off there. */
    private boolean hasEndNode;

    ImportedGameBuilder(String side, RepairLog repairs) throws BadInputException {
        this.repairs = repairs;
        int length = side.isBlank() ? Game.DEFAULT_SIDE : parseNumber(side);
        if (length < 1 || length > Game.MAX_SIDE) {
            throw new BadInputException(Message.of("go.read.size", TokenizedLine.quote(side), Game.MAX_SIDE));
        }
        size = new Size(length, length);
        tree.add(GameTreeBuilder.NO_PARENT, null, List.of());
    }

    /** Parses a non-negative integer, or returns -1 if the field is not one. */
    static int parseNumber(String field) {
        return field.strip().matches("\\d{1,9}") ? Integer.parseInt(field.strip()) : -1;
    }

    int side() {
        return size.rows();
    }

    GameTreeBuilder tree() {
        return tree;
    }

    void setInfo(String id, String text) {
        if (!text.isBlank()) {
            tree.setProperty(0, SgfProperty.ofText(id, text.strip()));
        }
    }

    /** Sets the game's date without the time of day. A text in another form than the servers' is kept. */
    void setDate(String text) {
        Matcher date = DATE.matcher(text.strip());
        if (!date.lookingAt()) {
            setInfo("DT", text);
            return;
        }
        int month = date.group(2) == null ? 4 : 2;
        setInfo(
                "DT",
                String.format(
                        Locale.ROOT,
                        "%s-%02d-%02d",
                        date.group(1),
                        parseNumber(date.group(month)),
                        parseNumber(date.group(month + 1))));
    }

    /** Sets a player's name and rank from a text that may end in a rank. The pattern's groups are the two parts. */
    void setPlayer(StoneColour colour, String text, Pattern nameAndRank) {
        Matcher parts = nameAndRank.matcher(text.strip());
        boolean ranked = parts.matches();
        setInfo(colour == StoneColour.BLACK ? "PB" : "PW", ranked ? parts.group(1) : text);
        setInfo(colour == StoneColour.BLACK ? "BR" : "WR", ranked ? parts.group(2) : "");
    }

    /** Places handicap stones on the star points. */
    void placeHandicap(int stones) {
        List<Cell> points = HandicapPoints.of(stones, size, false);
        points.forEach(point -> setUp(StoneColour.BLACK, point.row(), point.column()));
        if (!points.isEmpty()) {
            setInfo("HA", Integer.toString(stones));
            firstColour = StoneColour.WHITE;
        }
    }

    void setUp(StoneColour colour, int row, int column) {
        if (isOnBoard(row, column)) {
            setup.computeIfAbsent(colour, none -> new ArrayList<>()).add(SgfPoints.format(new Cell(row, column)));
        }
    }

    /** Returns a move on a point, or warns and returns a pass if the point is off the board. */
    Move checkedMove(StoneColour colour, int row, int column, int line) {
        if (!isOnBoard(row, column)) {
            repairs.add(() -> line, "go.repair.offBoard", column + ", " + row);
        }
        return move(colour, row, column);
    }

    /** Returns a move on a point, or a pass if the point is off the board. */
    Move move(StoneColour colour, int row, int column) {
        return isOnBoard(row, column) ? Move.at(colour, row, column) : Move.pass(colour);
    }

    /** Adds a move to the main line, which must be complete before any variation is added. */
    void add(Move move) throws BadInputException {
        tree.add(mainLine.size(), move, List.of());
        mainLine.add(move);
    }

    /** Adds a node of a variation, and returns its index. */
    int addVariation(int parent, @Nullable Move move, List<SgfProperty> properties) throws BadInputException {
        if (parent == mainLine.size() && !hasEndNode) {
            // Without this empty node, the variation would continue the main line.
            tree.add(parent, null, List.of());
            hasEndNode = true;
        }
        return tree.add(parent, move, properties);
    }

    /** Adds a line or a paragraph to the comment of a node. */
    void addComment(int node, String text) {
        comments.computeIfAbsent(node, none -> new StringJoiner("\n")).add(text);
    }

    /** Returns the node of a move of the main line. That is the root for no number, and at most the last move. */
    int nodeOfMove(String number) {
        return Math.max(0, Math.min(parseNumber(number), mainLine.size()));
    }

    List<Move> mainLine() {
        return mainLine;
    }

    StoneColour firstColour() {
        return firstColour;
    }

    StoneColour nextColour() {
        return mainLine.isEmpty()
                ? firstColour
                : mainLine.get(mainLine.size() - 1).colour().opponent();
    }

    /** Warns if the main line is shorter than the file's header says. */
    void checkMoveCount(String announced) {
        if (mainLine.size() < parseNumber(announced)) {
            repairs.add(() -> 0, "go.repair.fewerMoves", parseNumber(announced), mainLine.size());
        }
    }

    private boolean isOnBoard(int row, int column) {
        return new Cell(row, column).isWithin(side(), side());
    }

    Game build() {
        setup.forEach((colour, points) -> tree.setProperty(0, new SgfProperty(colour.setupProperty(), points)));
        comments.forEach((node, text) -> tree.setProperty(node, SgfProperty.ofText("C", text.toString())));
        return tree.build(size);
    }
}
