package boardbench.go.io;

import boardbench.core.BadInputException;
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
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the games of an SGF text, with a stack of its own in place of recursion. */
final class SgfParser {
    /** A parenthesis and the first property. Without a semicolon between them, a long name needs more SGF after it. */
    private static final String OPENING = "\\(\\s*+(?:(?:;[\\s;(]*+[A-Za-z]{1,40}|[A-Z]{1,2})\\s*+\\["
            + "|[A-Z][A-Za-z]{1,40}\\[[^\\]]{0,80}+]\\s*+(?:;|[A-Z][A-Za-z]{0,40}\\[))";

    private static final String UNOPENED = "^[ \\t]*+;\\s*+[A-Z][A-Za-z]{0,40}\\[";
    private static final String EMPTY = "\\A\\s*+\\(\\s*+;[\\s;]*+\\)\\s*+\\z";
    private static final Pattern START = Pattern.compile(OPENING + "|" + UNOPENED + "|" + EMPTY, Pattern.MULTILINE);
    private static final Pattern NEXT_START = Pattern.compile(OPENING);
    private static final Pattern MOVE = Pattern.compile(";\\s{0,20}+[BW]\\[[a-zA-Z]{2}]");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:\\s*[:xX]\\s*(\\d{1,9}))?");

    /** What the writer puts in by itself. */
    private static final Set<String> IMPLIED = Set.of("FF", "GM", "CA", "SZ");

    private final String text;
    private final SgfScanner in;
    private final RepairLog repairs;
    private final UnaryOperator<String> decode;
    private final List<Move> moves = new ArrayList<>();
    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private int room = Game.MAX_NODES;
    private Size size = Game.DEFAULT_SIZE;

    /** Whether the root named no size, and nothing has been read since. */
    private boolean rootIsOpen;

    /** A parser for a text with {@code \n} line ends, whose values {@code decode} turns into characters. */
    SgfParser(String text, RepairLog repairs, UnaryOperator<String> decode) {
        this.text = text;
        this.repairs = repairs;
        this.decode = decode;
        in = new SgfScanner(text, repairs);
    }

    static boolean isSgf(String text) {
        return (text.indexOf('[') >= 0 || text.indexOf('(') >= 0)
                && START.matcher(text).find();
    }

    List<Game> games() throws BadInputException {
        List<Game> games = new ArrayList<>();
        for (Matcher start = START.matcher(text);
                start.find(Math.min(text.length(), in.position()));
                start.usePattern(NEXT_START)) {
            in.peek();
            if (in.position() < start.start()) {
                passOver(start.start());
            }
            games.add(game());
        }
        if (in.peek() != SgfScanner.END) {
            passOver(text.length());
        }
        return games;
    }

    /** Passes over text that is outside every game. It is worth a warning only if it has moves. */
    private void passOver(int end) {
        repairs.dropSurroundings();
        Matcher move = MOVE.matcher(text).region(in.position(), end);
        if (move.find()) {
            in.moveTo(move.start());
            in.repair("go.repair.outside", TokenizedLine.quote(move.group()));
        }
        in.moveTo(end);
    }

    private Game game() throws BadInputException {
        GameTreeBuilder tree = new GameTreeBuilder(room);
        Deque<Integer> forks = new ArrayDeque<>(List.of(GameTreeBuilder.NO_PARENT));
        if (in.peek() == '(') {
            in.skip();
        } else {
            in.repair("go.repair.parenthesis");
        }
        int last = GameTreeBuilder.NO_PARENT;
        while (!forks.isEmpty()) {
            char next = in.peek();
            if (next == SgfScanner.END) {
                in.repair("go.repair.cutShort");
                break;
            } else if (next == ';' || SgfScanner.isLetter(next)) {
                Move bare = last == GameTreeBuilder.NO_PARENT ? null : in.bareMove(size);
                last = bare == null ? node(tree, last) : tree.add(last, bare, List.of());
            } else if (next == '(') {
                in.skip();
                forks.push(last);
                rootIsOpen = false;
            } else if (next == ')' && forks.size() == 1 && in.skipToMove()) {
                in.repair("go.repair.closedEarly");
            } else if (next == ')') {
                in.skip();
                last = forks.pop();
            } else {
                skipJunk();
            }
        }
        room -= tree.count();
        return tree.build(size);
    }

    private void skipJunk() {
        int start = in.position();
        if (in.peek() == '[') {
            in.value("");
        } else {
            in.skip();
        }
        in.repair("go.repair.junk", TokenizedLine.quote(text.substring(start, Math.min(text.length(), in.position()))));
    }

    /** Reads a node, and gives its index. The root's move, and any second move, get nodes of their own. */
    private int node(GameTreeBuilder tree, int parent) throws BadInputException {
        if (in.peek() == ';') {
            in.skip();
        } else {
            in.repair("go.repair.semicolon");
        }
        readProperties();
        boolean root = parent == GameTreeBuilder.NO_PARENT;
        boolean restOfRoot = rootIsOpen && tree.count() == 1 && values.containsKey("SZ");
        if (root || restOfRoot) {
            rootIsOpen = !values.containsKey("SZ");
            size = size();
            values.keySet().removeAll(IMPLIED);
        }
        readMoves();
        List<SgfProperty> properties = new ArrayList<>(values.size());
        values.forEach((id, all) -> properties.add(new SgfProperty(id, List.copyOf(all))));
        int last = parent;
        if (restOfRoot) {
            in.repair("go.repair.lateSize");
            properties.forEach(property -> tree.annotate(parent, property));
        } else {
            last = tree.add(parent, root || moves.isEmpty() ? null : moves.get(0), properties);
        }
        for (int i = root || restOfRoot ? 0 : 1; i < moves.size(); i++) {
            last = tree.add(last, moves.get(i), List.of());
        }
        return last;
    }

    private void readProperties() {
        values.clear();
        for (char next = in.peek();
                next != ';' && next != '(' && next != ')' && next != SgfScanner.END;
                next = in.peek()) {
            if (!SgfScanner.isLetter(next)) {
                skipJunk();
                continue;
            }
            String name = in.name();
            if (in.peek() != '[' && in.peek() != SgfScanner.END) {
                in.repair("go.repair.junk", TokenizedLine.quote(name));
            }
            while (in.peek() == '[') {
                String value = in.value(name);
                if (value != null) {
                    values.computeIfAbsent(name, id -> new ArrayList<>(1)).add(decode.apply(value));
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
                    moves.add(
                            move(property.getKey().equals("B") ? StoneColour.BLACK : StoneColour.WHITE, value.strip()));
                }
                all.remove();
            }
        }
        if (moves.size() > 1) {
            in.repair("go.repair.twoMoves");
        }
    }

    private Move move(StoneColour stone, String value) {
        int row = value.length() == 2 ? SgfPoints.index(value.charAt(1)) : -1;
        int column = value.length() == 2 ? SgfPoints.index(value.charAt(0)) : -1;
        if (row >= 0 && row < size.rows() && column >= 0 && column < size.columns()) {
            return Move.at(stone, row, column);
        }
        if (!value.isEmpty() && !(value.equals("tt") && Math.max(size.rows(), size.columns()) <= Game.DEFAULT_SIDE)) {
            in.repair("go.repair.offBoard", TokenizedLine.quote(value));
        }
        return Move.pass(stone);
    }

    private Size size() throws BadInputException {
        String kind = values.getOrDefault("GM", List.of("1")).get(0).strip();
        if (!kind.equals("1") && kind.matches("\\d{1,3}") && Integer.parseInt(kind) > 1) {
            throw new BadInputException(new InputProblem(Message.of("go.read.otherGame", kind), in.line(), 0));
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
                    Message.of("go.read.size", TokenizedLine.quote(written), Game.MAX_SIDE), in.line(), 0));
        }
        return new Size(rows, columns);
    }
}
