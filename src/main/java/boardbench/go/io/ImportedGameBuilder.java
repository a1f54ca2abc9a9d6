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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds a game from the information, handicap and moves found in a GIB, NGF or UGF file. */
final class ImportedGameBuilder {
    /** Matches up to five title lines above a record. A title has no semicolon, so SGF never matches. */
    static final String TITLE_REGEX = "\\A\\s*+(?:[^\\n;]{1,200}+\\n\\s*+){0,5}?";

    private final RepairLog repairs;
    private final GameTreeBuilder tree = new GameTreeBuilder(Game.MAX_NODES);
    private final Size size;
    private final Map<StoneColour, List<String>> setup = new EnumMap<>(StoneColour.class);
    private StoneColour nextColour = StoneColour.BLACK;
    private int lastNode;

    ImportedGameBuilder(String side, RepairLog repairs) throws BadInputException {
        this.repairs = repairs;
        int length = side.isBlank() ? Game.DEFAULT_SIDE : parseNumber(side);
        if (length < 1 || length > Game.MAX_SIDE) {
            throw new BadInputException(Message.of("go.read.size", TokenizedLine.quote(side), Game.MAX_SIDE));
        }
        size = new Size(length, length);
        lastNode = tree.add(GameTreeBuilder.NO_PARENT, null, List.of());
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

    /** Sets the game's date to the first date in a text. The year, month and day may have any separators. */
    void setDate(String text) {
        Matcher date =
                Pattern.compile("(\\d{4})\\D{0,2}(\\d{1,2})\\D{0,2}(\\d{1,2})").matcher(text);
        if (date.find()) {
            setInfo(
                    "DT",
                    String.format(
                            Locale.ROOT,
                            "%s-%02d-%02d",
                            date.group(1),
                            parseNumber(date.group(2)),
                            parseNumber(date.group(3))));
        }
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
            nextColour = StoneColour.WHITE;
        }
    }

    void setUp(StoneColour colour, int row, int column) {
        if (isOnBoard(row, column)) {
            setup.computeIfAbsent(colour, none -> new ArrayList<>()).add(SgfPoints.format(new Cell(row, column)));
        }
    }

    void play(StoneColour colour, int row, int column, int line) throws BadInputException {
        if (!isOnBoard(row, column)) {
            repairs.add(() -> line, "go.repair.offBoard", column + ", " + row);
        }
        add(move(colour, row, column));
    }

    /** Returns a move on a point, or a pass if the point is off the board. */
    Move move(StoneColour colour, int row, int column) {
        return isOnBoard(row, column) ? Move.at(colour, row, column) : Move.pass(colour);
    }

    /** Adds a pass. A null colour means the player whose turn it is. */
    void pass(@Nullable StoneColour colour) throws BadInputException {
        add(Move.pass(colour == null ? nextColour : colour));
    }

    private void add(Move move) throws BadInputException {
        lastNode = tree.add(lastNode, move, List.of());
        nextColour = move.colour().opponent();
    }

    private boolean isOnBoard(int row, int column) {
        return new Cell(row, column).isWithin(side(), side());
    }

    Game build() {
        setup.forEach((colour, points) -> tree.setProperty(0, new SgfProperty(colour.setupProperty(), points)));
        return tree.build(size);
    }
}
