package boardbench.go.io;

import static java.util.Map.entry;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.InputProblem;
import boardbench.core.Size;
import boardbench.go.model.Game;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import boardbench.i18n.Message;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One text diagram of the Sensei's Library wiki: a heading, and rows of symbols, all starting with {@code $$}. */
final class SenseiDiagram {
    private static final int MAX_NOTED_MOVES = 20;
    private static final Pattern HEADING = Pattern.compile("([BW]?)c?(\\d{0,2})(?:m(\\d{1,5}))?(?:\\s+(.*))?");
    private static final Pattern EDGE = Pattern.compile("[-+| ]*-[-+| ]*");
    private static final Pattern LINE = Pattern.compile("\\{\\s*(AR|LN)\\s+(\\S+)\\s+([^\\s}]+)\\s*}");

    /** A note such as "7 at 3", "5, 9 at a" or "4 pass". */
    private static final Pattern NOTE = Pattern.compile(
            "(?<![\\w-])((?:[BW]?\\d{1,5}(?:, ?| and )?){1,10}) (?:(?:connects )?at ([A-Z]?\\d{1,5}|[a-z])\\b|pass\\b)");

    /** For each symbol, the properties that get its point. */
    private static final Map<Character, String> SYMBOLS = Map.ofEntries(
            entry('X', "AB"),
            entry('O', "AW"),
            entry('B', "AB CR"),
            entry('W', "AW CR"),
            entry('#', "AB SQ"),
            entry('@', "AW SQ"),
            entry('Y', "AB TR"),
            entry('Q', "AW TR"),
            entry('Z', "AB MA"),
            entry('P', "AW MA"),
            entry('C', "CR"),
            entry('S', "SQ"),
            entry('T', "TR"),
            entry('M', "MA"),
            entry('?', "SL"),
            entry('*', "SQ"));

    private final Map<String, List<String>> setup = new LinkedHashMap<>();
    private final Map<String, List<String>> marks = new LinkedHashMap<>();
    private final NavigableMap<Integer, Move> moves = new TreeMap<>();
    private final Map<String, Cell> pointsByName = new HashMap<>();
    private final StoneColour firstColour;
    private final int firstNumber;
    private final Size size;
    private final CellRange area;
    private final String title;

    /** Reads the lines of a diagram, without their dollar signs. {@code lineNumber} is that of the first. */
    SenseiDiagram(List<String> lines, int lineNumber, RepairLog repairs) throws BadInputException {
        Matcher heading = HEADING.matcher(lines.get(0).stripTrailing());
        boolean headed = !EDGE.matcher(lines.get(0)).matches() && !lines.get(0).matches("[ |]*([.,XO] ){2}.*");
        boolean parsed = headed && heading.matches();
        firstColour = parsed && heading.group(1).equals("W") ? StoneColour.WHITE : StoneColour.BLACK;
        firstNumber = parsed && heading.group(3) != null ? Integer.parseInt(heading.group(3)) : 1;
        int side = parsed && !heading.group(2).isEmpty() ? Integer.parseInt(heading.group(2)) : Game.DEFAULT_SIDE;
        String caption = headed && !parsed ? lines.get(0) : "";
        caption = parsed && heading.group(4) != null ? heading.group(4) : caption;

        List<String> body = lines.stream()
                .skip(headed ? 1 : 0)
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("[") && !line.startsWith("{"))
                .toList();
        List<String> marked =
                body.stream().filter(line -> !EDGE.matcher(line).matches()).toList();
        List<String> rows = marked.stream()
                .map(line -> line.replaceAll("(?<= )10(?= |$)", "0").replaceAll("[\\s|+-]", ""))
                .toList();
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        if (width == 0
                || rows.stream().anyMatch(row -> row.length() != width)
                || Math.max(side, Math.max(width, rows.size())) > Game.MAX_SIDE) {
            throw new BadInputException(new InputProblem(Message.of("go.read.diagram", Game.MAX_SIDE), lineNumber, 0));
        }
        boolean top = EDGE.matcher(body.get(0)).matches();
        boolean bottom = EDGE.matcher(body.get(body.size() - 1)).matches();
        boolean left = marked.get(0).matches("[|+-].*");
        boolean right = marked.get(0).matches(".*[|+-]");
        // A board whose width or height is shown in full is taken to be square.
        side = left && right ? width : side;
        side = top && bottom && !(left && right) ? rows.size() : side;
        size = new Size(
                top && bottom ? rows.size() : Math.max(side, rows.size()),
                left && right ? width : Math.max(side, width));
        int firstRow = offset(top, bottom, size.rows() - rows.size());
        int firstColumn = offset(left, right, size.columns() - width);
        area = new CellRange(firstRow, firstColumn, firstRow + rows.size(), firstColumn + width);
        area.forEach((row, column) -> {
            char symbol = rows.get(row - firstRow).charAt(column - firstColumn);
            if (!readSymbol(symbol, new Cell(row, column))) {
                repairs.add(() -> lineNumber, "go.repair.skippedText", TokenizedLine.quote(String.valueOf(symbol)));
            }
        });
        lines.forEach(line -> LINE.matcher(line).results().forEach(this::readLine));
        title = NOTE.matcher(caption).replaceAll(this::readNote).replaceAll("^[\\s;,]+|[\\s;,]+$", "");
    }

    /** Returns the number of lines before those that are shown. A part without an edge is in the middle. */
    private static int offset(boolean nearEdge, boolean farEdge, int hidden) {
        if (nearEdge) {
            return 0;
        }
        return farEdge ? hidden : hidden / 2;
    }

    private boolean readSymbol(char symbol, Cell point) {
        if (symbol >= '0' && symbol <= '9') {
            int number = firstNumber + (symbol - '0' + 9) % 10;
            pointsByName.put(Integer.toString(number), point);
            return moves.putIfAbsent(number, new Move(colourOf(number), point)) == null;
        } else if (symbol >= 'a' && symbol <= 'z') {
            pointsByName.put(String.valueOf(symbol), point);
            add("LB", SgfPoints.format(point) + ":" + symbol);
        } else if (SYMBOLS.containsKey(symbol)) {
            Stream.of(SYMBOLS.getOrDefault(symbol, "").split(" ", -1)).forEach(id -> add(id, SgfPoints.format(point)));
        } else {
            return ".,_".indexOf(symbol) >= 0;
        }
        return true;
    }

    private void readLine(MatchResult line) {
        List<String> ends = Stream.of(line.group(2), line.group(3))
                .flatMap(name -> {
                    if (!name.matches("\\d\\d?:\\d\\d?")) {
                        return SgfPoints.parsePrinted(name, size).stream();
                    }
                    String[] xy = name.split(":", -1);
                    return Stream.of(new Cell(
                            area.top() + Integer.parseInt(xy[1]) - 1, area.left() + Integer.parseInt(xy[0]) - 1));
                })
                .filter(point -> point.isWithin(size.rows(), size.columns()))
                .map(SgfPoints::format)
                .toList();
        if (ends.size() == 2) {
            add(line.group(1), String.join(":", ends));
        }
    }

    /** Adds the moves of a note, and returns what remains of the note in the title: nothing if it was understood. */
    private String readNote(MatchResult note) {
        String target = note.group(2);
        Cell point = target == null ? null : pointNamed(target);
        List<Integer> numbers = Stream.of(note.group(1).split("\\D+", -1))
                .filter(part -> !part.isEmpty())
                .map(Integer::valueOf)
                .toList();
        if ((target != null && point == null)
                || numbers.stream().anyMatch(n -> n < firstNumber || n > firstNumber + MAX_NOTED_MOVES)) {
            return "$0";
        }
        numbers.forEach(number -> moves.putIfAbsent(number, new Move(colourOf(number), point)));
        return "";
    }

    /** Finds the point that a note names. B3 is a coordinate if a stone stands there, and otherwise may be Black 3. */
    private @Nullable Cell pointNamed(String name) {
        Cell printed = SgfPoints.parsePrinted(name, size).orElse(null);
        boolean occupied = printed != null
                && setupProperties().stream().anyMatch(stones -> stones.values().contains(SgfPoints.format(printed)));
        return occupied ? printed : pointsByName.getOrDefault(name.replaceFirst("^[BW]", ""), printed);
    }

    private StoneColour colourOf(int number) {
        return (number - firstNumber) % 2 == 0 ? firstColour : firstColour.opponent();
    }

    private void add(String id, String value) {
        Map<String, List<String>> properties = id.equals("AB") || id.equals("AW") ? setup : marks;
        properties.computeIfAbsent(id, none -> new ArrayList<>()).add(value);
    }

    Size size() {
        return size;
    }

    CellRange area() {
        return area;
    }

    String title() {
        return title;
    }

    StoneColour firstColour() {
        return firstColour;
    }

    int firstNumber() {
        return firstNumber;
    }

    /** Returns the unnumbered stones. */
    List<SgfProperty> setupProperties() {
        return SgfProperty.listOf(setup);
    }

    /** Returns the shapes, labels, lines and arrows. */
    List<SgfProperty> markProperties() {
        return SgfProperty.listOf(marks);
    }

    /** Returns the moves in order. A number that is neither on the board nor in a note becomes a pass. */
    List<Move> moves() {
        return IntStream.rangeClosed(firstNumber, moves.isEmpty() ? 0 : moves.lastKey())
                .mapToObj(number -> moves.getOrDefault(number, Move.pass(colourOf(number))))
                .toList();
    }

    /** Returns the numbers that {@link #moves} could not find. */
    List<Integer> missingNumbers() {
        return IntStream.range(firstNumber, firstNumber + moves().size())
                .filter(number -> !moves.containsKey(number))
                .boxed()
                .toList();
    }
}
