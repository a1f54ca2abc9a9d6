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
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A game that is being copied from a server's own format: information, handicap and a line of moves. */
final class ImportedGameBuilder {
    /** Matches the few lines of a title that may stand above a record, but not the start of an SGF file. */
    static final String TITLE = "\\A\\s*+(?:[^\\n;]{1,200}+\\n\\s*+){0,5}?";

    private final RepairLog repairs;
    private final GameTreeBuilder tree = new GameTreeBuilder(Game.MAX_NODES);
    private final Size size;
    private final Map<StoneColour, List<String>> setup = new EnumMap<>(StoneColour.class);
    private StoneColour next = StoneColour.BLACK;
    private int last;

    ImportedGameBuilder(String side, RepairLog repairs) throws BadInputException {
        this.repairs = repairs;
        int length = side.isBlank() ? Game.DEFAULT_SIDE : number(side);
        if (length < 1 || length > Game.MAX_SIDE) {
            throw new BadInputException(Message.of("go.read.size", TokenizedLine.quote(side), Game.MAX_SIDE));
        }
        size = new Size(length, length);
        last = tree.add(GameTreeBuilder.NO_PARENT, null, List.of());
    }

    /** A field as a number; -1 if it is none. */
    static int number(String field) {
        return field.strip().matches("\\d{1,9}") ? Integer.parseInt(field.strip()) : -1;
    }

    int side() {
        return size.rows();
    }

    GameTreeBuilder tree() {
        return tree;
    }

    void note(String id, String text) {
        if (!text.isBlank()) {
            tree.annotate(0, SgfProperty.ofText(id, text.strip()));
        }
    }

    /** Notes the first date in a text, whatever stands between its year, month and day. */
    void noteDate(String text) {
        Matcher date =
                Pattern.compile("(\\d{4})\\D{0,2}(\\d{1,2})\\D{0,2}(\\d{1,2})").matcher(text);
        if (date.find()) {
            note(
                    "DT",
                    String.format(
                            Locale.ROOT, "%s-%02d-%02d", date.group(1), number(date.group(2)), number(date.group(3))));
        }
    }

    /** Notes a player, and the rank that may follow the name, in parentheses or after a space. */
    void notePlayer(StoneColour stone, String text) {
        Matcher parts =
                Pattern.compile("(.*?)(?:\\s*\\(([^()]*)\\)|\\s+(\\S+))?").matcher(text.strip());
        if (parts.matches()) {
            note(stone == StoneColour.BLACK ? "PB" : "PW", parts.group(1));
            note(
                    stone == StoneColour.BLACK ? "BR" : "WR",
                    Objects.requireNonNullElse(parts.group(2), Objects.requireNonNullElse(parts.group(3), "")));
        }
    }

    /** Places the stones that a handicap implies. On these servers the third stands at the top left. */
    void handicap(int stones) {
        if (stones < 2 || stones > 9 || side() < 7) {
            return;
        }
        int near = side() < 13 ? 2 : 3;
        int far = side() - 1 - near;
        int middle = side() / 2;
        int[] places = {near, far, far, near, near, near, far, far, middle, near, middle, far, near, middle, far, middle
        };
        boolean centre = stones >= 5 && stones % 2 == 1;
        for (int i = 0; i < stones - (centre ? 1 : 0); i++) {
            setUp(StoneColour.BLACK, places[2 * i], places[2 * i + 1]);
        }
        if (centre) {
            setUp(StoneColour.BLACK, middle, middle);
        }
        note("HA", Integer.toString(stones));
        next = StoneColour.WHITE;
    }

    void setUp(StoneColour stone, int row, int column) {
        if (isOnBoard(row, column)) {
            setup.computeIfAbsent(stone, none -> new ArrayList<>()).add(SgfPoints.spell(new Cell(row, column)));
        }
    }

    void play(StoneColour stone, int row, int column, int line) throws BadInputException {
        if (!isOnBoard(row, column)) {
            repairs.add(() -> line, "go.repair.offBoard", column + ", " + row);
        }
        add(move(stone, row, column));
    }

    /** A move on a point, or a pass if that is off the board. */
    Move move(StoneColour stone, int row, int column) {
        return isOnBoard(row, column) ? Move.at(stone, row, column) : Move.pass(stone);
    }

    /** A pass by a player, or for null, by the one whose turn it is. */
    void pass(@Nullable StoneColour stone) throws BadInputException {
        add(Move.pass(stone == null ? next : stone));
    }

    private void add(Move move) throws BadInputException {
        last = tree.add(last, move, List.of());
        next = move.stone().other();
    }

    private boolean isOnBoard(int row, int column) {
        return new Cell(row, column).isWithin(side(), side());
    }

    Game game() {
        setup.forEach((stone, points) ->
                tree.annotate(0, new SgfProperty(stone == StoneColour.BLACK ? "AB" : "AW", points)));
        return tree.build(size);
    }
}
