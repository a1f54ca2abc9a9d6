package boardbench.go.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.SgfProperty;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Reads the {@code [Figure]} section of a UGF file. {@code .Text,N} to {@code .EndText} holds the comment and labels of
 * move N. {@code .Fig,N} to {@code .EndFig} holds a diagram: a whole position, its moves, and its own text.
 */
final class UgfFigureReader {
    /** How far before its move a diagram's position is looked for. */
    private static final int MAX_MOVES_BACK = 100;

    private final ImportedGameBuilder game;
    private final IntUnaryOperator rowOfY;
    private final RepairLog repairs;

    /** The main line without variations. A step of it is also the index of that node in the tree. */
    private final Replay mainLine;

    private final Map<Integer, List<String>> labels = new HashMap<>();

    /** Creates a reader for a game that has only its main line so far. */
    UgfFigureReader(ImportedGameBuilder game, IntUnaryOperator rowOfY, RepairLog repairs) {
        this.game = game;
        this.rowOfY = rowOfY;
        this.repairs = repairs;
        mainLine = new Replay(game.build().mainLine());
    }

    /** Reads the lines of the file that have the given indices. */
    void read(List<String> lines, List<Integer> section) throws BadInputException {
        String[] diagram = null;
        List<String[]> stones = new ArrayList<>();
        int node = 0;
        boolean inText = false;
        for (int i : section) {
            String line = lines.get(i);
            String[] fields = line.split("\\s*,\\s*", -1);
            if (fields[0].equals(".Fig")) {
                diagram = fields;
                stones.clear();
            } else if (fields[0].equals(".Text") || fields[0].equals(".EndFig")) {
                if (diagram != null) {
                    node = addDiagram(diagram, stones);
                } else if (fields.length > 1) {
                    node = step(fields);
                }
                diagram = null;
                inText = fields[0].equals(".Text");
            } else if (fields[0].equals(".EndText")) {
                inText = false;
            } else if (fields[0].equals(".#") && fields.length > 3) {
                addLabel(node, line.split(",", 4));
            } else if (inText) {
                game.addComment(node, line);
            } else if (diagram != null && UgfReader.isMove(fields)) {
                stones.add(fields);
            } else {
                repairs.addSkippedLine(i + 1, line);
            }
        }
        labels.forEach((index, values) -> game.tree().setProperty(index, new SgfProperty("LB", values)));
    }

    private int step(String[] fields) {
        return fields.length > 1 ? game.nodeOfMove(fields[1]) : 0;
    }

    private void addLabel(int node, String[] fields) {
        Cell point = game.move(
                        StoneColour.BLACK,
                        rowOfY.applyAsInt(ImportedGameBuilder.parseNumber(fields[2]) - 1),
                        ImportedGameBuilder.parseNumber(fields[1]) - 1)
                .point();
        if (point != null) {
            labels.computeIfAbsent(node, none -> new ArrayList<>())
                    .add(SgfPoints.format(point) + ":" + SgfProperty.escape(fields[3].strip()));
        }
    }

    /**
     * Adds a diagram as a variation and returns its last node. The variation branches off where the game had the
     * diagram's position. If the game never had it, the variation starts by setting it up.
     */
    private int addDiagram(String[] heading, List<String[]> stones) throws BadInputException {
        Position start = new Position(mainLine.line().game().size());
        List<Move> moves = new ArrayList<>();
        for (String[] fields : stones) {
            Move move = game.move(
                    UgfReader.colour(fields), rowOfY.applyAsInt(fields[0].charAt(1) - 'A'), fields[0].charAt(0) - 'A');
            if (!fields[2].equals("0")) {
                moves.add(move);
            } else if (move.point() != null) {
                start.setUp(GameNode.EMPTY.withText(move.colour().setupProperty(), SgfPoints.format(move.point())));
            }
        }
        int step = step(heading);
        int matchingStep = IntStream.iterate(step, earlier -> earlier >= 0, earlier -> earlier - 1)
                .limit(MAX_MOVES_BACK)
                .filter(earlier -> mainLine.positionAfter(earlier).rows().equals(start.rows()))
                .findFirst()
                .orElse(-1);
        boolean hasPosition = moves.size() < stones.size();
        int last = matchingStep >= 0 ? matchingStep : Math.max(0, hasPosition ? step : step - 1);
        List<Integer> added = new ArrayList<>();
        if (moves.isEmpty() || (hasPosition && matchingStep < 0)) {
            last = game.addVariation(last, null, hasPosition ? setup(mainLine.positionAfter(last), start) : List.of());
            added.add(last);
        }
        for (Move move : moves) {
            last = game.addVariation(last, move, List.of());
            added.add(last);
        }
        if (heading.length > 6 && !heading[6].isEmpty()) {
            game.tree().setProperty(added.get(0), SgfProperty.ofText("N", heading[6]));
        }
        return last;
    }

    /** Returns the setup properties that turn one position into another. */
    private List<SgfProperty> setup(Position from, Position to) {
        Map<String, List<String>> points = new TreeMap<>();
        for (int row = 0; row < game.side(); row++) {
            for (int column = 0; column < game.side(); column++) {
                StoneColour stone = to.at(row, column);
                if (stone != from.at(row, column)) {
                    points.computeIfAbsent(stone == null ? "AE" : stone.setupProperty(), id -> new ArrayList<>())
                            .add(SgfPoints.format(new Cell(row, column)));
                }
            }
        }
        return SgfProperty.listOf(points);
    }
}
