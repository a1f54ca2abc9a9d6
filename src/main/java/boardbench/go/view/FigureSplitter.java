package boardbench.go.view;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.solve.Replay;
import boardbench.i18n.Message;
import boardbench.puzzle.IntRange;
import boardbench.puzzle.OptionValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Splits a line into figures. There is always at least one figure, even if the line has no moves. */
public final class FigureSplitter {
    private final Replay replay;
    private final GameLine line;
    private final OptionValues optionValues;

    /** The first move of each figure. */
    private final List<Integer> firstMoves = new ArrayList<>(List.of(1));

    private final Set<String> reservedLabels = new HashSet<>();
    private final Map<Integer, Figure> cache = new ConcurrentHashMap<>();

    /**
     * Splits a line where the options say. A new figure also starts wherever the move numbers restart, because two
     * stones in one figure cannot have the same number.
     */
    public FigureSplitter(Replay replay, OptionValues optionValues) {
        this.replay = replay;
        this.optionValues = optionValues;
        line = replay.line();
        int movesPerFigure = optionValues.number(FigureOptions.MOVES_PER_FIGURE);
        boolean breaks = optionValues.isOn(FigureOptions.BREAKS);
        IntRange range = optionValues.range(FigureOptions.MOVES).orElse(new IntRange(1, line.moveCount()));
        int figureStart = 1;
        boolean breakPending = false;
        for (int step = 0; step <= line.length(); step++) {
            GameNode node = line.node(step);
            node.values("LB").forEach(label -> reservedLabels.add(NodeMarks.labelOf(label)));
            breakPending |= breaks && node.has("FG");
            int move = line.movesPlayed(step);
            if (node.move() == null) {
                continue;
            }
            boolean restart = move > 1 && line.printedNumber(move) <= line.printedNumber(move - 1);
            boolean atRangeBoundary = move == range.first() || move == range.last() + 1;
            boolean figureFull = move - figureStart == movesPerFigure;
            if (move > 1 && (breakPending || restart || atRangeBoundary || figureFull)) {
                firstMoves.add(move);
                figureStart = move;
            }
            breakPending = false;
        }
    }

    /** Throws if the options select a range that contains none of the line's moves. */
    public static void requireMoves(GameLine line, OptionValues optionValues) throws BadInputException {
        Optional<IntRange> range = optionValues.range(FigureOptions.MOVES);
        if (range.isPresent()
                && (range.get().first() > line.moveCount() || range.get().last() == 0)) {
            throw new BadInputException(Message.of("go.noMoves", range.get().toString(), line.moveCount()));
        }
    }

    public GameLine line() {
        return line;
    }

    public int count() {
        return firstMoves.size();
    }

    /** Returns a figure's moves, counted from the start of the line. */
    public IntRange moves(int index) {
        return new IntRange(
                firstMoves.get(index), index + 1 < count() ? firstMoves.get(index + 1) - 1 : line.moveCount());
    }

    /** Returns a figure's steps. A node without a move belongs to the preceding figure. */
    public IntRange steps(int index) {
        return new IntRange(
                index == 0 ? 0 : line.stepOf(firstMoves.get(index)),
                index + 1 < count() ? line.stepOf(firstMoves.get(index + 1)) - 1 : line.length());
    }

    public int indexAt(int step) {
        return indexOfMove(line.movesPlayed(step));
    }

    private int indexOfMove(int move) {
        int found = Collections.binarySearch(firstMoves, Math.max(1, move));
        return found >= 0 ? found : -found - 2;
    }

    /** Whether a figure is in the selected range of moves. Without a range, every figure is. */
    public boolean isInSelectedRange(int index) {
        return optionValues
                .range(FigureOptions.MOVES)
                .map(range -> range.contains(firstMoves.get(index)))
                .orElse(true);
    }

    /** Returns the printed numbers of a figure's first and last move, such as "51–100". */
    public Message moveRangeText(int index) {
        IntRange moves = moves(index);
        return moves.size() == 0
                ? Message.of("go.figure.empty")
                : Message.of(
                        moves.size() == 1 ? "core.verbatim" : "go.figure.moves",
                        line.printedNumber(moves.first()),
                        line.printedNumber(moves.last()));
    }

    public Message caption(int index) {
        int before = optionValues
                .range(FigureOptions.MOVES)
                .filter(range -> isInSelectedRange(index))
                .map(range -> indexOfMove(range.first()))
                .orElse(0);
        return Message.of("go.figure", index + 1 - before, moveRangeText(index));
    }

    /** Whether footnotes are written as {@code 1 = 8}. By default they are only if one figure holds all the moves. */
    public boolean usesEquations() {
        return optionValues.is(FigureOptions.FOOTNOTES, "equals")
                || (optionValues.is(FigureOptions.FOOTNOTES, "auto") && count() == 1);
    }

    /** Returns the multiple of 100 that is subtracted from a figure's move numbers, or 0 if short numbers are off. */
    public int numberOffset(int index) {
        IntRange moves = moves(index);
        boolean shortNumbers = optionValues.isOn(FigureOptions.SHORT_NUMBERS)
                || inheritedValues("PM", index).equals(List.of("2"));
        return shortNumbers && moves.size() > 0 ? (line.printedNumber(moves.first()) - 1) / 100 * 100 : 0;
    }

    public Figure get(int index) {
        Figure figure = cache.get(index);
        if (figure == null) {
            // Only the most recent figure is cached, because a long line can have thousands.
            cache.clear();
            figure = new Figure(replay, moves(index), steps(index), area(index), numberOffset(index), reservedLabels);
            cache.put(index, figure);
        }
        return figure;
    }

    private CellRange area(int index) {
        Size size = line.game().size();
        String crop = optionValues.get(FigureOptions.CROP);
        return switch (crop) {
            case "record" -> FigureCropper.around(SgfPoints.parseList(inheritedValues("VW", index), size), 0, size);
            case "whole" -> FigureCropper.around(List.of(), 0, size);
            case "stones" -> FigureCropper.around(usedPoints(index), 2, size);
            default -> FigureCropper.corner(crop.startsWith("top"), crop.endsWith("left"), size);
        };
    }

    private List<Cell> usedPoints(int index) {
        Size size = line.game().size();
        List<Cell> points = new ArrayList<>();
        for (int step = 0; step <= steps(index).last(); step++) {
            GameNode node = line.node(step);
            Optional.ofNullable(node.move()).map(Move::point).ifPresent(points::add);
            Stream.of("AB", "AW").forEach(id -> points.addAll(SgfPoints.parseList(node.values(id), size)));
            if (!node.properties().isEmpty()) {
                points.addAll(Markup.at(line, step).points());
            }
        }
        return points;
    }

    /**
     * Returns the values that an inheritable property has at a figure's first move. Such a property stays in effect
     * until a later node sets it again.
     */
    private List<String> inheritedValues(String id, int index) {
        for (int step = moves(index).size() == 0 ? line.length() : line.stepOf(firstMoves.get(index));
                step >= 0;
                step--) {
            if (line.node(step).has(id)) {
                return line.node(step).values(id);
            }
        }
        return List.of();
    }

    /** Returns the name of a point. The point is relative to the whole board, not to a cropped figure. */
    public Message pointName(Cell point) {
        return GoCoordinates.of(line.game().size(), optionValues).name(point);
    }

    /** Returns the picture of a figure with its moves up to a step. */
    public GoBoardPicture picture(int index, int step, Markup markup) {
        Figure figure = get(index);
        GoCoordinates axes = GoCoordinates.of(line.game().size(), optionValues).within(figure.area());
        return new GoBoardPicture(axes, point -> figure.at(point, step), markup);
    }
}
