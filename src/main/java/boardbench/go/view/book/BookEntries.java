package boardbench.go.view.book;

import boardbench.core.TaskMonitor;
import boardbench.core.VariationPath;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.solve.Replay;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.FigureSplitter;
import boardbench.i18n.Message;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.PrintLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Lists the entries of one game's book: each figure, followed if wanted by the variations that leave it. */
final class BookEntries {
    /** An opening dictionary has more variations than anyone can print. */
    private static final int MAX_DIAGRAMS = 1000;

    private final Game game;
    private final PrintLayout.Request order;
    private final boolean comments;
    private final List<BookEntry> entries = new ArrayList<>();
    private int diagrams;

    /** A variation that is still to be listed, and the words for where it leaves its parent. */
    private record Pending(VariationPath branch, Message origin) {}

    private BookEntries(Game game, PrintLayout.Request order) {
        this.game = game;
        this.order = order;
        comments = order.optionValues().isOn(GoPrintLayout.COMMENTS);
    }

    static List<BookEntry> of(Replay main, PrintLayout.Request order, TaskMonitor monitor) {
        BookEntries contents = new BookEntries(main.line().game(), order);
        FigureSplitter figures = new FigureSplitter(main, order.optionValues());
        for (int i = 0; i < figures.count(); i++) {
            if (figures.isChosen(i)) {
                contents.entries.add(new BookEntry(figures, i, figures.caption(i), contents.comments));
                if (order.optionValues().isOn(GoPrintLayout.VARIATIONS)) {
                    contents.addVariations(leaving(figures, i, 0), monitor);
                }
            }
        }
        return contents.entries;
    }

    private void addVariations(List<Pending> first, TaskMonitor monitor) {
        Deque<Pending> pending = new ArrayDeque<>(first);
        while (!pending.isEmpty() && diagrams <= MAX_DIAGRAMS) {
            monitor.throwIfCancelled();
            if (diagrams++ == MAX_DIAGRAMS) {
                order.warnings().accept(Message.of("go.book.tooMany", MAX_DIAGRAMS));
                return;
            }
            Pending next = pending.pop();
            GameLine line = GameLine.of(game, next.branch());
            OptionValues whole = order.optionValues()
                    .without(FigureOptions.MOVES)
                    .without(FigureOptions.PER_FIGURE)
                    .without(FigureOptions.BREAKS);
            FigureSplitter figures = new FigureSplitter(new Replay(line), whole);
            List<Pending> inner = new ArrayList<>();
            int start =
                    line.stepOf(Math.min(line.moves(), line.played(next.branch().lastBranchStep() - 1) + 1));
            for (int i = figures.indexAt(start); i < figures.count(); i++) {
                entries.add(
                        new BookEntry(figures, i, Message.of("go.book.diagram", diagrams, next.origin()), comments));
                inner.addAll(leaving(figures, i, diagrams));
            }
            Collections.reverse(inner);
            inner.forEach(pending::push);
        }
    }

    /** The variations that replace a step of a figure, or of the diagram with a number. */
    private static List<Pending> leaving(FigureSplitter figures, int index, int diagram) {
        GameLine line = figures.line();
        List<Pending> found = new ArrayList<>();
        for (int step = Math.max(figures.steps(index).first(), line.branch().lastBranchStep() + 1);
                step <= figures.steps(index).last();
                step++) {
            int number = line.number(Math.min(line.moves(), line.played(step - 1) + 1));
            for (int child = 1; child < line.node(step - 1).children().size(); child++) {
                found.add(new Pending(
                        line.branch().branchingAt(step, child),
                        Message.of(diagram == 0 ? "go.book.instead" : "go.book.insteadIn", number, diagram)));
            }
        }
        return found;
    }
}
