package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.InputProblem;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses the games of an SGF text, and repairs common damage. The parser uses an explicit stack, because a tree can be
 * too deep for recursion.
 */
final class SgfParser {
    /**
     * Matches an opening parenthesis and the first property. If the semicolon between them is missing and the property
     * has a long name, more SGF must follow, so that ordinary prose does not match.
     */
    private static final String GAME_START = "\\(\\s*+(?:(?:;[\\s;(]*+[A-Za-z]{1,40}|[A-Z]{1,2})\\s*+\\["
            + "|[A-Z][A-Za-z]{1,40}\\[[^\\]]{0,80}+]\\s*+(?:;|[A-Z][A-Za-z]{0,40}\\[))";

    private static final String START_WITHOUT_PARENTHESIS = "^[ \\t]*+;\\s*+[A-Z][A-Za-z]{0,40}\\[";
    private static final String EMPTY_GAME = "\\A\\s*+\\(\\s*+;[\\s;]*+\\)\\s*+\\z";
    private static final Pattern FIRST_GAME =
            Pattern.compile(GAME_START + "|" + START_WITHOUT_PARENTHESIS + "|" + EMPTY_GAME, Pattern.MULTILINE);
    private static final Pattern NEXT_GAME = Pattern.compile(GAME_START);
    private static final Pattern MOVE = Pattern.compile(";\\s{0,20}+[BW]\\[[a-zA-Z]{2}]");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:\\s*[:xX]\\s*(\\d{1,9}))?");

    /** Root properties that are not stored, because {@link SgfWriter} generates them. */
    private static final Set<String> WRITER_PROPERTIES = Set.of("FF", "GM", "CA", "SZ");

    /** Decodes a property value that ends before an index of the text. */
    interface ValueDecoder {
        ValueDecoder NONE = (value, end) -> value;

        String decode(String value, int end);
    }

    private final String text;
    private final SgfScanner scanner;
    private final RepairLog repairs;
    private final ValueDecoder decoder;
    private final List<Move> moves = new ArrayList<>();
    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private int remainingNodes = Game.MAX_NODES;
    private boolean oldFormat;
    private Size size = Game.DEFAULT_SIZE;

    /** True directly after a root without a board size. Some programs put the size in the second node. */
    private boolean sizeMayFollow;

    /** Creates a parser for a text with {@code \n} line ends. {@code decoder} is applied to every property value. */
    SgfParser(String text, RepairLog repairs, ValueDecoder decoder) {
        this.text = text;
        this.repairs = repairs;
        this.decoder = decoder;
        scanner = new SgfScanner(text, repairs);
    }

    static boolean isSgf(String text) {
        return (text.indexOf('[') >= 0 || text.indexOf('(') >= 0)
                && FIRST_GAME.matcher(text).find();
    }

    List<Game> readGames() throws BadInputException {
        List<Game> games = new ArrayList<>();
        for (Matcher start = FIRST_GAME.matcher(text);
                start.find(Math.min(text.length(), scanner.position()));
                start.usePattern(NEXT_GAME)) {
            scanner.peek();
            if (scanner.position() < start.start()) {
                skipOutsideText(start.start());
            }
            repairs.startGame(games.size());
            games.add(readGame());
        }
        if (scanner.peek() != SgfScanner.END) {
            skipOutsideText(text.length());
        }
        return games;
    }

    /** Skips text that is outside every game, with a warning only if that text contains moves. */
    private void skipOutsideText(int end) {
        repairs.markOutsideTextSkipped();
        Matcher move = MOVE.matcher(text).region(scanner.position(), end);
        if (move.find()) {
            scanner.moveTo(move.start());
            scanner.logRepair("go.repair.outside", TokenizedLine.quote(move.group()));
        }
        scanner.moveTo(end);
    }

    private Game readGame() throws BadInputException {
        GameTreeBuilder tree = new GameTreeBuilder(remainingNodes);
        Deque<Integer> branchPoints = new ArrayDeque<>(List.of(GameTreeBuilder.NO_PARENT));
        if (scanner.peek() == '(') {
            scanner.skip();
        } else {
            scanner.logRepair("go.repair.parenthesis");
        }
        int last = GameTreeBuilder.NO_PARENT;
        while (!branchPoints.isEmpty()) {
            char next = scanner.peek();
            if (next == SgfScanner.END) {
                scanner.logRepair("go.repair.cutShort");
                break;
            } else if (next == ';' || SgfScanner.isLetter(next)) {
                Move simpleMove = last == GameTreeBuilder.NO_PARENT ? null : scanner.readSimpleMove(size);
                last = simpleMove == null ? readNode(tree, last) : tree.add(last, simpleMove, List.of());
            } else if (next == '(') {
                scanner.skip();
                branchPoints.push(last);
                sizeMayFollow = false;
            } else if (next == ')' && branchPoints.size() == 1 && scanner.skipToMove()) {
                scanner.logRepair("go.repair.closedEarly");
            } else if (next == ')') {
                scanner.skip();
                last = branchPoints.pop();
            } else {
                skipUnexpectedText();
            }
        }
        remainingNodes -= tree.count();
        return tree.build(size);
    }

    private void skipUnexpectedText() {
        int start = scanner.position();
        if (scanner.peek() == '[') {
            scanner.readValue("");
        } else {
            scanner.skip();
        }
        scanner.logRepair(
                "go.repair.skippedText",
                TokenizedLine.quote(text.substring(start, Math.min(text.length(), scanner.position()))));
    }

    /**
     * Reads a node and returns the index of the last node added. A move is separated from the root and from setup, and
     * every move after the first gets a node of its own.
     */
    private int readNode(GameTreeBuilder tree, int parent) throws BadInputException {
        if (scanner.peek() == ';') {
            scanner.skip();
        } else {
            scanner.logRepair("go.repair.semicolon");
        }
        readProperties();
        boolean root = parent == GameTreeBuilder.NO_PARENT;
        boolean restOfRoot = !root && sizeMayFollow && tree.count() == 1 && values.containsKey("SZ");
        if (root || restOfRoot) {
            sizeMayFollow = !values.containsKey("SZ");
            size = size();
            oldFormat = !values.getOrDefault("FF", List.of()).contains("4");
            SgfNodeConverter.convertRoot(values);
        }
        values.keySet().removeAll(WRITER_PROPERTIES);
        readMoves();
        SgfNodeConverter.convert(values, size, oldFormat);
        Map<String, List<String>> before =
                moves.isEmpty() ? values : SgfNodeConverter.takeBeforeMove(values, root || restOfRoot);
        int last = parent;
        if (restOfRoot) {
            scanner.logRepair("go.repair.lateSize");
            SgfProperty.listOf(before).forEach(property -> tree.setProperty(parent, property));
        } else if (root || moves.isEmpty() || !before.isEmpty()) {
            last = tree.add(parent, null, SgfProperty.listOf(before));
        }
        for (int i = 0; i < moves.size(); i++) {
            last = tree.add(last, moves.get(i), i == 0 ? SgfProperty.listOf(values) : List.of());
        }
        return last;
    }

    private void readProperties() {
        values.clear();
        for (char next = scanner.peek();
                next != ';' && next != '(' && next != ')' && next != SgfScanner.END;
                next = scanner.peek()) {
            if (!SgfScanner.isLetter(next)) {
                skipUnexpectedText();
                continue;
            }
            String name = scanner.readName();
            if (scanner.peek() != '[' && scanner.peek() != SgfScanner.END) {
                scanner.logRepair("go.repair.skippedText", TokenizedLine.quote(name));
            }
            while (scanner.peek() == '[') {
                String value = scanner.readValue(name);
                if (value != null) {
                    values.computeIfAbsent(name, id -> new ArrayList<>(1))
                            .add(decoder.decode(value, scanner.position()));
                }
            }
        }
    }

    private void readMoves() {
        moves.clear();
        for (Iterator<Map.Entry<String, List<String>>> all = values.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<String, List<String>> property = all.next();
            if (property.getKey().equals("B") || property.getKey().equals("W")) {
                for (String value : property.getValue()) {
                    moves.add(parseMove(
                            property.getKey().equals("B") ? StoneColour.BLACK : StoneColour.WHITE, value.strip()));
                }
                all.remove();
            }
        }
        if (moves.size() > 1) {
            scanner.logRepair("go.repair.twoMoves");
        }
    }

    private Move parseMove(StoneColour colour, String value) {
        int row = value.length() == 2 ? SgfPoints.index(value.charAt(1)) : -1;
        int column = value.length() == 2 ? SgfPoints.index(value.charAt(0)) : -1;
        if (row >= 0 && row < size.rows() && column >= 0 && column < size.columns()) {
            return Move.at(colour, row, column);
        }
        Optional<Cell> printed = SgfPoints.parsePrinted(value, size);
        if (printed.isPresent()) {
            return new Move(colour, printed.get());
        }
        if (!value.isEmpty()
                && !value.equalsIgnoreCase("pass")
                && !(value.equals("tt") && Math.max(size.rows(), size.columns()) <= Game.DEFAULT_SIDE)) {
            scanner.logRepair("go.repair.offBoard", TokenizedLine.quote(value));
        }
        return Move.pass(colour);
    }

    private Size size() throws BadInputException {
        String kind = values.getOrDefault("GM", List.of("1")).get(0).strip();
        if (kind.matches("\\d{1,3}") && Integer.parseInt(kind) > 1) {
            throw new BadInputException(new InputProblem(Message.of("go.read.otherGame", kind), scanner.line(), 0));
        }
        String written = values.getOrDefault("SZ", List.of("")).get(0).strip();
        if (written.isEmpty()) {
            return Game.DEFAULT_SIZE;
        }
        Matcher sides = SIZE.matcher(written);
        int columns = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
        int rows = columns > 0 && sides.group(2) != null ? Integer.parseInt(sides.group(2)) : columns;
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > Game.MAX_SIDE) {
            throw new BadInputException(new InputProblem(
                    Message.of("go.read.size", TokenizedLine.quote(written), Game.MAX_SIDE), scanner.line(), 0));
        }
        return new Size(rows, columns);
    }
}
