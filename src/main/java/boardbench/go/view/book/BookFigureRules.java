package boardbench.go.view.book;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.FigureProperty;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.view.FigureCropper;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.FigureSplitter;
import boardbench.go.view.Markup;
import boardbench.option.IntRange;
import boardbench.option.OptionValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a book starts a new figure, beyond what the options say: where marks conflict, where the record captions, hides
 * or crops a figure, and where comments would end up far from their figure. It also crops a variation to its moves.
 */
final class BookFigureRules implements FigureSplitter.Rules {
    private static final int MAX_MOVES = 50;
    private static final int MIN_MOVES = 6;

    /** About as many lines of text as fill a column. */
    private static final int MAX_LINES = 48;

    private static final int CHARACTERS_PER_LINE = 55;
    private static final int LINES_PER_DIAGRAM = 12;
    private static final int CROP_MARGIN = 2;
    private static final int MIN_CROP_SIDE = 7;

    private final GameLine line;
    private final int branchStep;
    private final boolean withComments;
    private final boolean withVariations;
    private final boolean splitsByText;
    private FigureMarks marks;
    private int start;
    private int lines;
    private boolean customized;

    BookFigureRules(GameLine line, OptionValues options) {
        this.line = line;
        branchStep = line.variation().lastBranchStep();
        withComments = options.get(BookOptions.COMMENTS);
        withVariations = options.get(BookOptions.VARIATIONS);
        splitsByText = withComments
                && branchStep == 0
                && !options.has(FigureOptions.MOVES_PER_FIGURE)
                && !options.get(FigureOptions.BREAKS)
                && FigureOptions.moves(options).isEmpty()
                && IntStream.rangeClosed(1, line.length())
                        .anyMatch(step -> line.node(step).has("C"));
        marks = new FigureMarks(line);
    }

    @Override
    public boolean breaksAt(int step, int figureStart) {
        if (step <= branchStep) {
            return false;
        }
        if (Math.max(figureStart, branchStep) != start) {
            start = Math.max(figureStart, branchStep);
            marks = new FigureMarks(line);
            lines = 0;
            customized = false;
        }
        add(step - 1);
        GameNode node = line.node(step);
        int moves = line.movesPlayed(step - 1) - (start == 0 ? 0 : line.movesPlayed(start - 1));
        boolean chosen = node.has("VW") || isCustomized(node) || (customized && node.has("FG"));
        // A few last moves stay with the figure before them.
        boolean full = splitsByText
                && node.move() != null
                && line.moveCount() - line.movesPlayed(step - 1) >= MIN_MOVES
                && (moves >= MAX_MOVES || (moves >= MIN_MOVES && lines >= MAX_LINES));
        return (chosen && moves > 0) || full || marks.conflictsWith(step, withComments);
    }

    private void add(int step) {
        GameNode node = line.node(step);
        marks.addMove(step);
        if (withComments) {
            marks.addMarks(step, false);
        }
        customized |= isCustomized(node);
        if (step > 0) {
            lines += node.text("C")
                    .lines()
                    .mapToInt(text -> 1 + text.length() / CHARACTERS_PER_LINE)
                    .sum();
            lines += withVariations
                    ? LINES_PER_DIAGRAM * (line.node(step - 1).children().size() - 1)
                    : 0;
        }
    }

    private static boolean isCustomized(GameNode node) {
        return node.has("FG")
                && (FigureProperty.of(node).isHidden()
                        || !FigureProperty.of(node).name().isEmpty());
    }

    /** A variation is cropped to its own moves and marks, unless it has a crop of its own. */
    @Override
    public Optional<CellRange> area(IntRange steps) {
        if (branchStep == 0) {
            return Optional.empty();
        }
        Size size = line.game().size();
        List<Cell> chosen = IntStream.iterate(steps.last(), step -> step >= branchStep, step -> step - 1)
                .filter(step -> line.node(step).has("VW"))
                .mapToObj(step -> SgfPoints.parseList(line.node(step).values("VW"), size))
                .findFirst()
                .orElse(List.of());
        return Optional.of(chosen.isEmpty() ? aroundMoves(line, steps) : FigureCropper.around(chosen, 0, size));
    }

    static CellRange aroundMoves(GameLine line, IntRange steps) {
        Size size = line.game().size();
        List<Cell> points = new ArrayList<>();
        for (int step = Math.max(steps.first(), line.variation().lastBranchStep()); step <= steps.last(); step++) {
            GameNode node = line.node(step);
            Optional.ofNullable(node.move()).map(Move::point).ifPresent(points::add);
            Stream.of("AB", "AW", "AE").forEach(id -> points.addAll(SgfPoints.parseList(node.values(id), size)));
            if (!node.properties().isEmpty()) {
                points.addAll(Markup.at(line, step).points());
            }
        }
        CellRange area = FigureCropper.around(points, CROP_MARGIN, size);
        // One or two moves need more surroundings to be recognized.
        boolean small = Math.min(area.rows(), area.columns()) < MIN_CROP_SIDE;
        return small ? FigureCropper.around(points, CROP_MARGIN + 1, size) : area;
    }
}
