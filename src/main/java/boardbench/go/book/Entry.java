package boardbench.go.book;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Block;
import boardbench.draw.Ink;
import boardbench.draw.Press;
import boardbench.draw.Type;
import boardbench.go.figure.Figures;
import boardbench.go.figure.GobanPicture;
import boardbench.go.figure.Legend;
import boardbench.go.figure.Marks;
import boardbench.go.record.Move;
import boardbench.go.record.Sequence;
import boardbench.puzzle.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * One figure or variation of a book.
 *
 * @param withComments whether the comments and marks of all its steps are printed
 */
record Entry(Figures figures, int index, Message caption, boolean withComments) {
    GobanPicture picture() {
        return figures.picture(index, figures.steps(index).last(), marks());
    }

    /** A label that the steps put on different points is left out. Each comment then says which point it means. */
    private Map<Cell, Marks.Mark> marks() {
        Range steps = figures.steps(index);
        Map<Cell, Marks.Mark> marks = new HashMap<>();
        Map<String, Set<Cell>> places = new HashMap<>();
        Set<String> unclear = new HashSet<>();
        for (int step = withComments ? steps.first() : steps.last(); step <= steps.last(); step++) {
            marks.putAll(marksAt(step));
            labelsAt(step).forEach((label, points) -> {
                if (!places.computeIfAbsent(label, first -> points).equals(points)) {
                    unclear.add(label);
                }
            });
        }
        marks.values().removeIf(mark -> unclear.contains(mark.label()));
        return marks;
    }

    private Map<Cell, Marks.Mark> marksAt(int step) {
        return Marks.of(figures.line().node(step), figures.line().game().size());
    }

    private Map<String, Set<Cell>> labelsAt(int step) {
        Map<String, Set<Cell>> labels = new TreeMap<>();
        marksAt(step)
                .forEach((point, mark) -> labels.computeIfAbsent(mark.label(), none -> new HashSet<>())
                        .add(point));
        labels.remove("");
        return labels;
    }

    /** A step's comment, followed by the points of those of its labels that the picture does not show. */
    private Message comment(String text, int step, Map<Cell, Marks.Mark> shown) {
        List<Message> missing = new ArrayList<>();
        labelsAt(step)
                .forEach((label, points) -> points.stream()
                        .filter(point -> !new Marks.Mark("LB", label).equals(shown.get(point)))
                        .forEach(point -> missing.add(Message.of("go.book.label", label, figures.name(point)))));
        return missing.isEmpty() ? Message.verbatim(text) : Message.of("go.book.labels", text, missing);
    }

    /** The lines below the caption: the footnotes, and then the comments. */
    List<Block> text(Press press, double width, double size, boolean equations) {
        List<Block> lines = new ArrayList<>(Legend.of(figures.get(index).footnotes(), equations, press, width, size));
        Sequence line = figures.line();
        Range steps = figures.steps(index);
        Map<Cell, Marks.Mark> shown = marks();
        Type type = press.type(size, false, Ink.TEXT, Type.Anchor.START);
        for (int step = Math.max(steps.first(), line.branch().departure());
                withComments && step <= steps.last();
                step++) {
            String comment = line.node(step).text("C").strip().replaceAll("\n\\s*\n", "\n");
            Move move = line.node(step).move();
            if (!comment.isEmpty()) {
                int number = line.number(line.played(step)) - figures.dropped(index);
                Message said = comment(comment, step, shown);
                lines.add(Block.space(size * 0.35));
                lines.addAll(press.paragraph(
                        move == null
                                ? said
                                : Message.of("go.book.comment", move.stone().title(), number, said),
                        type,
                        width));
            }
        }
        return lines;
    }
}
