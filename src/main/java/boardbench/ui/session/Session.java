package boardbench.ui.session;

import boardbench.core.VariationPath;
import boardbench.document.Document;
import boardbench.document.Example;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Solver;
import boardbench.puzzle.Trace;
import java.util.List;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Connects the state of one tab: a change of the {@link OpenDocument} goes to the {@link SolutionService}, and the
 * solution's trace, drawn as the {@link ViewState} says, goes to the {@link Player}.
 */
public final class Session<B, T extends Trace> {
    private final JobRunner jobs;
    private final ViewState view = new ViewState();
    private final OpenDocument<B> openDocument;
    private final SolutionService<B, T> solutions;
    private final Player<T> player;
    private final PlayCopy<B> playCopy = new PlayCopy<>(() -> solve(displayedDocument(), TracePosition.EDITING));
    private final ChangeNotifier changes = new ChangeNotifier();
    private final LongProperty loadCount = new SimpleLongProperty();

    /** True while a change of the document sets the variation, which the old solution need not be traced along. */
    private boolean ignoreViewChanges;

    public Session(Solver<B, T> solver, Example<B> example, JobRunner jobs) {
        this.jobs = jobs;
        Document<B> document = example.document();
        solutions = new SolutionService<>(solver, document, jobs);
        player = new Player<>(solutions.solution().trace(view.options()));
        openDocument = new OpenDocument<>(document, example.title(), view.variationProperty()::get, player::step);

        openDocument.subscribe(change -> {
            playCopy.clear();
            solve(change.document(), change.position());
        });
        solutions.subscribe(result -> showSolution(result.position()));
        view.optionsProperty().subscribe((before, now) -> retrace());
        view.variationProperty().subscribe((before, now) -> retrace());
        solutions.searchingProperty().subscribe((before, now) -> changes.fireChanged());
        openDocument.readOnlyProperty().subscribe((before, now) -> changes.fireChanged());
        openDocument.saveState().subscribe(changes::fireChanged);
    }

    public OpenDocument<B> openDocument() {
        return openDocument;
    }

    public SolutionService<B, T> solutions() {
        return solutions;
    }

    public ViewState view() {
        return view;
    }

    public Player<T> player() {
        return player;
    }

    public PlayCopy<B> playCopy() {
        return playCopy;
    }

    public JobRunner jobs() {
        return jobs;
    }

    public Document<B> document() {
        return openDocument.content();
    }

    /** What the tab displays and solves: the position of a game that is under way, or else the document. */
    public Document<B> displayedDocument() {
        return playCopy.current().orElse(document());
    }

    public Puzzle<B> puzzle() {
        return document().puzzle();
    }

    /** The selected board. */
    public B board() {
        return document().board();
    }

    /** Replaces the selected board, and goes to the step that best shows an edit. */
    public void edit(B board) {
        openDocument.edit(document().withBoard(board));
    }

    /** Replaces the selected board, and goes to a position even if the board is unchanged. */
    public void edit(B board, TracePosition position) {
        Document<B> next = document().withBoard(board);
        if (next.hasSameContent(document())) {
            goTo(position);
        } else {
            openDocument.edit(next, position);
        }
    }

    public void goTo(TracePosition position) {
        view.variationProperty().set(position.variation());
        player.goTo(position.step().applyAsInt(player.trace()));
    }

    /** The position that an edit should keep: the current step, or the end if the player is at the end. */
    public TracePosition currentPosition() {
        VariationPath variation = view.variationProperty().get();
        return player.step() == player.trace().length()
                ? new TracePosition(variation, Trace::length)
                : TracePosition.at(variation, player.step());
    }

    /** Replaces the document with a different one, which {@code title} names unless it has a file. */
    public void load(Document<B> next, @Nullable SourceFile sourceFile, Message title) {
        openDocument.load(next, sourceFile, title);
        loadCount.set(loadCount.get() + 1);
    }

    /** Runs {@code subscriber} now, and after every change to the document, its file or its solution. */
    public Subscription subscribe(Runnable subscriber) {
        return changes.subscribe(subscriber);
    }

    /** Runs {@code subscriber} after every later {@link #load}. */
    public Subscription subscribeToLoads(Runnable subscriber) {
        return loadCount.subscribe((before, now) -> subscriber.run());
    }

    /** Stops the search and the player. */
    public void dispose() {
        solutions.cancel();
        player.pause();
    }

    private void solve(Document<B> document, TracePosition position) {
        ignoreViewChanges = true;
        view.variationProperty().set(position.variation());
        ignoreViewChanges = false;
        view.highlightedCellsProperty().set(List.of());
        solutions.solve(document, position);
    }

    private void showSolution(TracePosition position) {
        T trace = newTrace();
        player.show(trace, position.step().applyAsInt(trace));
        changes.fireChanged();
    }

    private void retrace() {
        if (!ignoreViewChanges) {
            player.retrace(newTrace());
        }
    }

    private T newTrace() {
        return solutions
                .solution()
                .retrace(view.options(), view.variationProperty().get(), player.trace());
    }
}
