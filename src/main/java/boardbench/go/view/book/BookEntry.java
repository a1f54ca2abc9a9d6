package boardbench.go.view.book;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.draw.page.TextMeasurer;
import boardbench.go.model.GameLine;
import boardbench.go.view.FigureCropper;
import boardbench.go.view.FigureSplitter;
import boardbench.go.view.Footnote;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.MarkNote;
import boardbench.go.view.Markup;
import boardbench.go.view.NodeMarks;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Message;
import boardbench.option.IntRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One figure of the main line or one diagram of a variation, with the diagrams that branch off it. */
public final class BookEntry {
    private final FigureSplitter figures;
    private final int index;
    private final int number;
    private final @Nullable Message origin;
    private final boolean withComments;

    /** For a step, the diagrams of the variations that replace it. */
    private final NavigableMap<Integer, List<BookEntry>> diagramsByStep = new TreeMap<>();

    /** Creates an entry. {@code origin} says where a diagram branches off, and is null for a figure. */
    BookEntry(FigureSplitter figures, int index, int number, @Nullable Message origin, boolean withComments) {
        this.figures = figures;
        this.index = index;
        this.number = number;
        this.origin = origin;
        this.withComments = withComments;
    }

    public GameLine line() {
        return figures.line();
    }

    public IntRange steps() {
        return new IntRange(figures.ownFirstStep(index), figures.steps(index).last());
    }

    public boolean isDiagram() {
        return origin != null;
    }

    int number() {
        return number;
    }

    NavigableMap<Integer, List<BookEntry>> diagramsByStep() {
        return diagramsByStep;
    }

    /** Returns this entry followed by all that branch off it, in the order of the book. */
    List<BookEntry> withDiagrams() {
        List<BookEntry> all = new ArrayList<>(List.of(this));
        diagramsByStep.values().forEach(diagrams -> diagrams.forEach(diagram -> all.addAll(diagram.withDiagrams())));
        return all;
    }

    /** Returns the number that the figure shows for the move at a step. */
    int moveNumber(int step) {
        return line().printedNumber(line().movesPlayed(step)) - figures.numberOffset(index);
    }

    /** Returns the caption that the record gives, or an empty string. A diagram may also take its first node's name. */
    public String name() {
        String name = figures.name(index);
        return name.isEmpty() && isDiagram() ? line().node(steps().first()).name() : name;
    }

    public Message caption() {
        return caption(name());
    }

    /** Returns the caption that the entry would have with a name, which may be empty. */
    public Message caption(String name) {
        if (origin != null) {
            return name.isEmpty()
                    ? Message.of("go.book.diagram", number, origin)
                    : Message.of("go.book.diagram.named", number, name);
        }
        if (name.isEmpty()) {
            return figures.moves(index).size() == 0
                    ? Message.of("go.book.position", number)
                    : Message.of("go.figure", number, figures.moveRangeText(index));
        }
        return figures.moves(index).size() == 0
                ? Message.verbatim(name)
                : Message.of("go.figure.named", name, figures.moveRangeText(index));
    }

    public CellRange area() {
        return figures.area(index);
    }

    /** Returns the area that the entry shows if the record sets no crop. */
    public CellRange defaultArea() {
        return isDiagram()
                ? BookFigureRules.aroundMoves(line(), steps())
                : FigureCropper.whole(line().game().size());
    }

    /** Returns the picture. The marks that fall on numbered stones are in {@link #markNotes} instead. */
    public GoBoardPicture picture() {
        return figures.picture(index, steps().last(), markup());
    }

    public GoBoardPicture uncroppedPicture() {
        return figures.uncroppedPicture(index, markup());
    }

    private Markup markup() {
        Markup markup = Markup.NONE;
        for (int step = steps().first(); step <= steps().last(); step++) {
            if (step == steps().last() || (withComments && line().node(step).has("C"))) {
                markup = markup.plus(Markup.at(line(), step));
            }
        }
        Map<Cell, NodeMarks.Mark> marks = marks();
        marks.keySet().removeIf(point -> labelledStone(point).isPresent());
        return markup.withMarks(marks);
    }

    private Map<Cell, NodeMarks.Mark> marks() {
        FigureMarks marks = new FigureMarks(line());
        IntRange steps = steps();
        for (int step = steps.first(); step <= steps.last(); step++) {
            marks.addMove(step);
            if (withComments || step == steps.last()) {
                marks.addMarks(step, step == steps.last());
            }
        }
        return marks.toMap();
    }

    private Optional<PrintedStone> labelledStone(Cell point) {
        return Optional.ofNullable(figures.get(index).at(point, steps().last()))
                .filter(stone -> !stone.label().isEmpty());
    }

    public List<MarkNote> markNotes() {
        Map<NodeMarks.Mark, List<PrintedStone>> stones =
                new TreeMap<>(Comparator.comparing(NodeMarks.Mark::id).thenComparing(NodeMarks.Mark::label));
        marks().forEach((point, mark) -> labelledStone(point)
                .filter(stone -> !stone.label().equals(mark.label()))
                .ifPresent(stone ->
                        stones.computeIfAbsent(mark, none -> new ArrayList<>()).add(stone)));
        stones.values().forEach(marked -> marked.sort(Comparator.comparingInt(PrintedStone::step)));
        return stones.entrySet().stream()
                .map(note -> new MarkNote(note.getKey(), note.getValue()))
                .toList();
    }

    /** Returns the footnotes. A move outside the crop is named by its coordinates only if coordinates are printed. */
    public List<Footnote> footnotes(boolean rulers, TextMeasurer measurer) {
        return figures.get(index).footnotes().stream()
                .map(note -> rulers && note.target() == null && note.point() != null
                        ? new Footnote(
                                note.moves(), null, note.point(), measurer.format(figures.pointName(note.point())))
                        : note.withoutCoordinates())
                .toList();
    }
}
