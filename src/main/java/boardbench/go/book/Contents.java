package boardbench.go.book;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.go.figure.FigureOptions;
import boardbench.go.figure.Figures;
import boardbench.go.record.Branch;
import boardbench.go.record.Game;
import boardbench.go.record.Sequence;
import boardbench.go.rules.Replay;
import boardbench.puzzle.Book;
import boardbench.puzzle.Choices;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Lists the entries of one game's book: each figure, followed if wanted by the variations that leave it. */
final class Contents {
    /** An opening dictionary has more variations than anyone can print. */
    private static final int MOST_DIAGRAMS = 1000;

    private final Game game;
    private final Book.Order order;
    private final boolean comments;
    private final List<Entry> entries = new ArrayList<>();
    private int diagrams;

    /** A variation that is still to be listed, and the words for where it leaves its parent. */
    private record Pending(Branch branch, Message origin) {}

    private Contents(Game game, Book.Order order) {
        this.game = game;
        this.order = order;
        comments = order.choices().isOn(GameBook.COMMENTS);
    }

    static List<Entry> of(Replay main, Book.Order order, Budget budget) {
        Contents contents = new Contents(main.line().game(), order);
        Figures figures = new Figures(main, order.choices());
        for (int i = 0; i < figures.count(); i++) {
            if (figures.isChosen(i)) {
                contents.entries.add(new Entry(figures, i, figures.caption(i), contents.comments));
                if (order.choices().isOn(GameBook.VARIATIONS)) {
                    contents.addVariations(leaving(figures, i, 0), budget);
                }
            }
        }
        return contents.entries;
    }

    private void addVariations(List<Pending> first, Budget budget) {
        Deque<Pending> pending = new ArrayDeque<>(first);
        while (!pending.isEmpty() && diagrams <= MOST_DIAGRAMS) {
            budget.stopIfCancelled();
            if (diagrams++ == MOST_DIAGRAMS) {
                order.warnings().accept(Message.of("go.book.tooMany", MOST_DIAGRAMS));
                return;
            }
            Pending next = pending.pop();
            Sequence line = Sequence.of(game, next.branch());
            Choices whole = order.choices()
                    .without(FigureOptions.MOVES)
                    .without(FigureOptions.PER_FIGURE)
                    .without(FigureOptions.BREAKS);
            Figures figures = new Figures(new Replay(line), whole);
            List<Pending> inner = new ArrayList<>();
            int start =
                    line.stepOf(Math.min(line.moves(), line.played(next.branch().departure() - 1) + 1));
            for (int i = figures.indexAt(start); i < figures.count(); i++) {
                entries.add(new Entry(figures, i, Message.of("go.book.diagram", diagrams, next.origin()), comments));
                inner.addAll(leaving(figures, i, diagrams));
            }
            Collections.reverse(inner);
            inner.forEach(pending::push);
        }
    }

    /** The variations that replace a step of a figure, or of the diagram with a number. */
    private static List<Pending> leaving(Figures figures, int index, int diagram) {
        Sequence line = figures.line();
        List<Pending> found = new ArrayList<>();
        for (int step = Math.max(figures.steps(index).first(), line.branch().departure() + 1);
                step <= figures.steps(index).last();
                step++) {
            int number = line.number(Math.min(line.moves(), line.played(step - 1) + 1));
            for (int child = 1; child < line.node(step - 1).children().size(); child++) {
                found.add(new Pending(
                        line.branch().turning(step, child),
                        Message.of(diagram == 0 ? "go.book.instead" : "go.book.insteadIn", number, diagram)));
            }
        }
        return found;
    }
}
