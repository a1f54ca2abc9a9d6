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

/** Lists the entries of one game's book: each figure, optionally followed by the variations that branch off it. */
final class BookEntries {
    /** A limit is needed because an opening dictionary has more variations than anyone can print. */
    private static final int MAX_DIAGRAMS = 1000;

    private final Game game;
    private final PrintLayout.Request request;
    private final boolean withComments;
    private final List<BookEntry> entries = new ArrayList<>();
    private int diagramCount;

    /** A variation that has not been listed yet, and the caption that says which move it replaces. */
    private record Pending(VariationPath variation, Message origin) {}

    private BookEntries(Game game, PrintLayout.Request request) {
        this.game = game;
        this.request = request;
        withComments = request.optionValues().isOn(GoPrintLayout.COMMENTS);
    }

    static List<BookEntry> of(Replay mainLine, PrintLayout.Request request, TaskMonitor monitor) {
        BookEntries builder = new BookEntries(mainLine.line().game(), request);
        FigureSplitter figures = new FigureSplitter(mainLine, request.optionValues());
        for (int i = 0; i < figures.count(); i++) {
            if (figures.isInSelectedRange(i)) {
                builder.entries.add(new BookEntry(figures, i, figures.caption(i), builder.withComments));
                if (request.optionValues().isOn(GoPrintLayout.VARIATIONS)) {
                    builder.addVariations(variationsFrom(figures, i, 0), monitor);
                }
            }
        }
        return builder.entries;
    }

    private void addVariations(List<Pending> first, TaskMonitor monitor) {
        Deque<Pending> pending = new ArrayDeque<>(first);
        while (!pending.isEmpty() && diagramCount <= MAX_DIAGRAMS) {
            monitor.throwIfCancelled();
            if (diagramCount++ == MAX_DIAGRAMS) {
                request.warnings().accept(Message.of("go.book.tooMany", MAX_DIAGRAMS));
                return;
            }
            Pending next = pending.pop();
            GameLine line = GameLine.of(game, next.variation());
            OptionValues singleFigure = request.optionValues()
                    .without(FigureOptions.MOVES)
                    .without(FigureOptions.MOVES_PER_FIGURE)
                    .without(FigureOptions.BREAKS);
            FigureSplitter figures = new FigureSplitter(new Replay(line), singleFigure);
            List<Pending> nested = new ArrayList<>();
            int start = line.stepOf(
                    Math.min(line.moveCount(), line.movesPlayed(next.variation().lastBranchStep() - 1) + 1));
            for (int i = figures.indexAt(start); i < figures.count(); i++) {
                entries.add(new BookEntry(
                        figures, i, Message.of("go.book.diagram", diagramCount, next.origin()), withComments));
                nested.addAll(variationsFrom(figures, i, diagramCount));
            }
            Collections.reverse(nested);
            nested.forEach(pending::push);
        }
    }

    /**
     * Returns the variations that branch off a figure. {@code diagram} is the figure's number if it is itself a
     * variation, and 0 on the main line.
     */
    private static List<Pending> variationsFrom(FigureSplitter figures, int index, int diagram) {
        GameLine line = figures.line();
        List<Pending> found = new ArrayList<>();
        for (int step = Math.max(figures.steps(index).first(), line.variation().lastBranchStep() + 1);
                step <= figures.steps(index).last();
                step++) {
            int number = line.printedNumber(Math.min(line.moveCount(), line.movesPlayed(step - 1) + 1));
            for (int child = 1; child < line.node(step - 1).children().size(); child++) {
                found.add(new Pending(
                        line.variation().branchingAt(step, child),
                        Message.of(diagram == 0 ? "go.book.instead" : "go.book.insteadIn", number, diagram)));
            }
        }
        return found;
    }
}
