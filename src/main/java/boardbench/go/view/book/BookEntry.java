package boardbench.go.view.book;

import boardbench.core.Cell;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.go.model.GameLine;
import boardbench.go.model.Move;
import boardbench.go.view.FigureSplitter;
import boardbench.go.view.FootnoteLayout;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.Markup;
import boardbench.go.view.NodeMarks;
import boardbench.i18n.Message;
import boardbench.puzzle.IntRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * One figure or variation diagram in a book.
 *
 * @param withComments whether to print the comments and marks of all its steps
 */
record BookEntry(FigureSplitter figures, int index, Message caption, boolean withComments) {
    GoBoardPicture picture() {
        int last = figures.steps(index).last();
        return figures.picture(index, last, Markup.at(figures.line(), last).withMarks(marks()));
    }

    /**
     * Merges the marks of all steps. A label that different steps put on different points is left out, and each comment
     * then names the point that it means.
     */
    private Map<Cell, NodeMarks.Mark> marks() {
        IntRange steps = figures.steps(index);
        Map<Cell, NodeMarks.Mark> marks = new HashMap<>();
        Map<String, Set<Cell>> pointsByLabel = new HashMap<>();
        Set<String> ambiguous = new HashSet<>();
        for (int step = withComments ? steps.first() : steps.last(); step <= steps.last(); step++) {
            marks.putAll(marksAt(step));
            labelsAt(step).forEach((label, points) -> {
                if (!pointsByLabel.computeIfAbsent(label, first -> points).equals(points)) {
                    ambiguous.add(label);
                }
            });
        }
        marks.values().removeIf(mark -> ambiguous.contains(mark.label()));
        return marks;
    }

    private Map<Cell, NodeMarks.Mark> marksAt(int step) {
        return NodeMarks.of(figures.line().node(step), figures.line().game().size());
    }

    private Map<String, Set<Cell>> labelsAt(int step) {
        Map<String, Set<Cell>> labels = new TreeMap<>();
        marksAt(step)
                .forEach((point, mark) -> labels.computeIfAbsent(mark.label(), none -> new HashSet<>())
                        .add(point));
        labels.remove("");
        return labels;
    }

    /** Returns a step's comment, followed by the point of each of the step's labels that the picture does not show. */
    private Message comment(String text, int step, Map<Cell, NodeMarks.Mark> shown) {
        List<Message> missing = new ArrayList<>();
        labelsAt(step)
                .forEach((label, points) -> points.stream()
                        .filter(point -> !new NodeMarks.Mark("LB", label).equals(shown.get(point)))
                        .forEach(point -> missing.add(Message.of("go.book.label", label, figures.pointName(point)))));
        return missing.isEmpty() ? Message.verbatim(text) : Message.of("go.book.labels", text, missing);
    }

    /** Returns the lines below the caption: the footnotes, and then the comments. */
    List<LayoutBlock> text(PageBuilder pageBuilder, double width, double size, boolean equations) {
        List<LayoutBlock> lines =
                new ArrayList<>(FootnoteLayout.of(figures.get(index).footnotes(), equations, pageBuilder, width, size));
        GameLine line = figures.line();
        IntRange steps = figures.steps(index);
        Map<Cell, NodeMarks.Mark> shown = marks();
        TextStyle textStyle = pageBuilder.textStyle(size, false, ThemeColour.TEXT, TextStyle.Anchor.START);
        for (int step = Math.max(steps.first(), line.variation().lastBranchStep());
                withComments && step <= steps.last();
                step++) {
            String comment = line.node(step).text("C").strip().replaceAll("\n\\s*\n", "\n");
            Move move = line.node(step).move();
            if (!comment.isEmpty()) {
                int number = line.printedNumber(line.movesPlayed(step)) - figures.numberOffset(index);
                Message text = comment(comment, step, shown);
                lines.add(LayoutBlock.space(size * 0.35));
                lines.addAll(pageBuilder.paragraph(
                        move == null
                                ? text
                                : Message.of("go.book.comment", move.colour().title(), number, text),
                        textStyle,
                        width));
            }
        }
        return lines;
    }
}
