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
import java.util.List;
import java.util.Map;

/**
 * One figure or variation of a book.
 *
 * @param withComments whether the comments and marks of all its steps are printed
 */
record Entry(Figures figures, int index, Message caption, boolean withComments) {
    GobanPicture picture() {
        Sequence line = figures.line();
        Range steps = figures.steps(index);
        Map<Cell, Marks.Mark> marks = new HashMap<>();
        for (int step = withComments ? steps.first() : steps.last(); step <= steps.last(); step++) {
            marks.putAll(Marks.of(line.node(step), line.game().size()));
        }
        return figures.picture(index, steps.last(), marks);
    }

    /** The lines below the caption: the footnotes, and then the comments. */
    List<Block> text(Press press, double width, double size, boolean equations) {
        List<Block> lines = new ArrayList<>(Legend.of(figures.get(index).footnotes(), equations, press, width, size));
        Sequence line = figures.line();
        Range steps = figures.steps(index);
        Type type = press.type(size, false, Ink.TEXT, Type.Anchor.START);
        for (int step = Math.max(steps.first(), line.branch().departure());
                withComments && step <= steps.last();
                step++) {
            String comment = line.node(step).text("C").strip().replaceAll("\n\\s*\n", "\n");
            Move move = line.node(step).move();
            if (!comment.isEmpty()) {
                int number = line.number(line.played(step)) - figures.dropped(index);
                lines.add(Block.space(size * 0.35));
                lines.addAll(press.paragraph(
                        move == null
                                ? Message.verbatim(comment)
                                : Message.of("go.book.comment", move.stone().title(), number, comment),
                        type,
                        width));
            }
        }
        return lines;
    }
}
