package boardbench.go.view.book;

import boardbench.core.TaskMonitor;
import boardbench.go.model.FigureProperty;
import boardbench.go.model.GameLine;
import boardbench.go.solve.Replay;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.FigureSplitter;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists and numbers the figures of one game's book, and the diagrams of the variations that branch off them. */
public final class BookEntries {
    /** A limit is needed because an opening dictionary has more variations than anyone can print. */
    static final int MAX_DIAGRAMS = 1000;

    private final OptionValues options;
    private final boolean withHidden;
    private final TaskMonitor monitor;
    private final List<BookEntry> entries = new ArrayList<>();
    private int diagramCount;
    private boolean truncated;

    /** Lists the entries. Unless {@code withHidden} is set, it skips those that the record leaves out, with their variations. */
    public BookEntries(Replay mainLine, OptionValues options, boolean withHidden, TaskMonitor monitor) {
        this.options = options;
        this.withHidden = withHidden;
        this.monitor = monitor;
        FigureSplitter splitter = new FigureSplitter(mainLine, options, new BookFigureRules(mainLine, options));
        int figureCount = 0;
        for (int i = 0; i < splitter.count(); i++) {
            if (splitter.isInSelectedRange(i) && isIncluded(splitter, i)) {
                addVariationsOf(add(splitter, i, ++figureCount, null));
            }
        }
    }

    /** Returns the figures and diagrams in the order of the book. */
    public List<BookEntry> all() {
        return entries;
    }

    /** Whether there were more than {@link #MAX_DIAGRAMS} diagrams. */
    boolean isTruncated() {
        return truncated;
    }

    private boolean isIncluded(FigureSplitter splitter, int index) {
        return withHidden
                || !FigureProperty.of(splitter.line().node(splitter.ownFirstStep(index)))
                        .isHidden();
    }

    private BookEntry add(FigureSplitter splitter, int index, int number, @Nullable Message origin) {
        monitor.throwIfCancelled();
        BookEntry entry = new BookEntry(splitter, index, number, origin, options.get(BookOptions.COMMENTS));
        entries.add(entry);
        return entry;
    }

    private void addVariationsOf(BookEntry entry) {
        if (entry.depth() >= BookOptions.depthLimit(options)) {
            return;
        }
        GameLine line = entry.line();
        int first = Math.max(entry.steps().first(), line.variation().lastBranchStep() + 1);
        for (int step = first; step <= entry.steps().last(); step++) {
            for (int child = 1; child < line.node(step - 1).children().size(); child++) {
                List<BookEntry> diagrams = addDiagrams(line, step, child, origin(entry, step));
                if (!diagrams.isEmpty()) {
                    entry.diagramsByStep()
                            .computeIfAbsent(step, none -> new ArrayList<>())
                            .add(diagrams.get(0));
                }
                // The diagrams of one variation stand together, before any that branch off them.
                diagrams.forEach(this::addVariationsOf);
            }
        }
    }

    /** Says which move the variations at a step replace, or follow if the step has no move. */
    private static Message origin(BookEntry parent, int step) {
        boolean replaces = parent.line().node(step).move() != null;
        if (!replaces && parent.line().movesPlayed(step) == 0) {
            return Message.of("go.book.fromStart");
        }
        String inFigure = replaces ? "go.book.instead" : "go.book.after";
        String inDiagram = replaces ? "go.book.insteadIn" : "go.book.afterIn";
        return Message.of(parent.isDiagram() ? inDiagram : inFigure, parent.moveNumber(step), parent.number());
    }

    /** Adds the diagrams of one variation. It needs several if its numbers restart or its marks conflict. */
    private List<BookEntry> addDiagrams(GameLine parent, int step, int child, Message origin) {
        List<BookEntry> diagrams = new ArrayList<>();
        if (truncated) {
            return diagrams;
        }
        Replay replay = new Replay(GameLine.of(parent.game(), parent.variation().branchingAt(step, child)));
        OptionValues unsplit = options.without(FigureOptions.MOVES, FigureOptions.MOVES_PER_FIGURE);
        FigureSplitter splitter = new FigureSplitter(replay, unsplit, new BookFigureRules(replay, unsplit));
        for (int i = splitter.indexAt(step); i < splitter.count() && isIncluded(splitter, i); i++) {
            if (diagramCount == MAX_DIAGRAMS) {
                truncated = true;
                break;
            }
            Message from = diagrams.isEmpty()
                    ? origin
                    : Message.of(
                            "go.book.continues",
                            diagrams.get(diagrams.size() - 1).number());
            diagrams.add(add(splitter, i, ++diagramCount, from));
        }
        return diagrams;
    }
}
