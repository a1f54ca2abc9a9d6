package boardbench.ui.session;

import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.document.Example;
import boardbench.document.SourceFile;
import boardbench.document.UndoHistory;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** One tab's state: its document with its history, the solution of the board on show, and how that is viewed. */
public final class Session<B> {
    /** How long the UI thread may search before the work moves to the background. */
    private static final Duration GLANCE = Duration.ofMillis(15);

    /** What the panel says while a verdict is being sought. */
    public static final Verdict SEARCHING =
            new Verdict(Verdict.Kind.UNDECIDED, Message.of("ui.searching"), Message.of("ui.searching.detail"));

    private final JobRunner jobs;
    private final ObjectProperty<@Nullable Verdict> verdictOverride = new SimpleObjectProperty<>();
    private final BooleanProperty readOnly = new SimpleBooleanProperty();
    private final BooleanProperty answerHidden = new SimpleBooleanProperty();
    private final List<Runnable> loadWatchers = new ArrayList<>();
    private final UndoHistory<B> history = new UndoHistory<>();
    private final List<Runnable> watchers = new ArrayList<>();
    private final ObjectProperty<OptionValues> view = new SimpleObjectProperty<>(OptionValues.DEFAULTS);
    private final ObjectProperty<List<Cell>> highlightedCells = new SimpleObjectProperty<>(List.of());
    private final Player player;
    private final SaveState<B> filing;
    private Document<B> document;
    private Solution solution;
    private @Nullable Job search;
    private Gesture gesture = Gesture.NONE;
    private boolean turning;

    private enum Gesture {
        NONE,
        BEGUN,
        RECORDED
    }

    public Session(Example<B> example, JobRunner jobs) {
        this.jobs = jobs;
        document = example.document();
        filing = new SaveState<>(document, example.title());
        solution = document.format().explain(document.board(), TaskMonitor.unlimited());
        player = new Player(solution.trace(view.get()));
        view.subscribe((before, now) -> {
            if (!turning) {
                followView();
            }
        });
        readOnly.subscribe((before, now) -> announce());
    }

    public Document<B> document() {
        return document;
    }

    public Puzzle<B> puzzle() {
        return document.puzzle();
    }

    public B board() {
        return document.board();
    }

    public Solution solution() {
        return solution;
    }

    /** Whether the solution is a stand-in while a search runs. */
    public boolean isSearching() {
        return search != null;
    }

    public Player player() {
        return player;
    }

    public JobRunner jobs() {
        return jobs;
    }

    public ObjectProperty<OptionValues> view() {
        return view;
    }

    public void setViewOption(Option option, String value) {
        view.set(view.get().with(option, value));
    }

    /** Changes an option of the judge's format, as an edit. */
    public void setFormatOption(Option option, String value) {
        editDocument(document.withFormat(document.format().withOptions(OptionValues.DEFAULTS.with(option, value))));
    }

    private void followView() {
        Trace trace = solution.trace(view.get());
        player.show(trace, trace.correspondingStep(player.trace(), player.step()));
    }

    /** The cells that the side panel is pointing at. */
    public ObjectProperty<List<Cell>> highlightedCells() {
        return highlightedCells;
    }

    /** A verdict of the editor's own, which the panel shows in place of the solution's. */
    public ObjectProperty<@Nullable Verdict> verdictOverride() {
        return verdictOverride;
    }

    /** Whether edits are ignored. */
    public BooleanProperty readOnly() {
        return readOnly;
    }

    /** Whether the answer is kept from a user who is solving by hand. */
    public BooleanProperty answerHidden() {
        return answerHidden;
    }

    /** Runs {@code watcher} after other work has been loaded. */
    public void onLoad(Runnable watcher) {
        loadWatchers.add(watcher);
    }

    /** The picture on show. */
    public Picture picture() {
        return player.trace().picture(player.step(), player.phase());
    }

    /** Runs {@code watcher} now, and after every change to the document, its file or its solution. */
    public void subscribe(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    /** Replaces the board on show, and goes to the step that shows an edit best. */
    public void edit(B board) {
        change(document.withBoard(board), Trace::editingStep);
    }

    /** Replaces the board on show, and stays at the step if the trace is under way. */
    public void editAtStep(B board) {
        int step = player.step();
        boolean finished = step == player.trace().length();
        change(document.withBoard(board), trace -> finished ? trace.length() : step);
    }

    /** Replaces the board on show, if it differs, and goes to a step on a {@link Trace#BRANCH}. */
    public void edit(B board, String branch, int step) {
        Document<B> next = document.withBoard(board);
        if (next.hasSameContent(document)) {
            setViewOption(Trace.BRANCH, branch);
            player.goTo(step);
        } else {
            change(next, branch, trace -> step);
        }
    }

    /** Replaces the whole document, as an edit that can be undone. */
    public void editDocument(Document<B> next) {
        change(next, Trace::editingStep);
    }

    /** Puts other work in the document's place. It can be undone; until then, Save leaves the earlier work's file alone. */
    public void importAsNewDocument(Document<B> next) {
        if (!next.hasSameContent(document) && !readOnly.get()) {
            endGesture();
            history.add(moment(), next);
            filing.advance();
            show(next, "", Trace::editingStep);
        }
    }

    public void select(int board) {
        if (board != document.selected()) {
            show(document.withSelected(board), "", Trace::editingStep);
        }
    }

    /** From now until {@link #endGesture}, edits are undone together. */
    public void beginGesture() {
        gesture = Gesture.BEGUN;
    }

    public void endGesture() {
        gesture = Gesture.NONE;
    }

    public boolean canUndo() {
        return history.canUndo() && !readOnly.get();
    }

    public boolean canRedo() {
        return history.canRedo() && !readOnly.get();
    }

    public void undo() {
        if (canUndo()) {
            restore(history.undo(moment()));
        }
    }

    public void redo() {
        if (canRedo()) {
            restore(history.redo(moment()));
        }
    }

    /** What the work is called: its file's name, an example's title until it is edited, or "Untitled". */
    public Message name() {
        return filing.name(document);
    }

    public @Nullable SourceFile sourceFile() {
        return filing.sourceFile();
    }

    public boolean isUnsaved() {
        return filing.isUnsaved(document);
    }

    /** Changes when other work comes in, so that a slow job can tell whether its own is still here. */
    public int generation() {
        return filing.generation();
    }

    /** Starts afresh with other work, which {@code title} names unless it has a file. */
    public void load(Document<B> next, @Nullable SourceFile from, Message title) {
        filing.load(next, from, title);
        history.clear();
        endGesture();
        show(next, "", Trace::editingStep);
        loadWatchers.forEach(Runnable::run);
    }

    /** Notes what the file holds now: {@code content}, or for null, something that this session never had. */
    public void markSaved(@Nullable Document<B> content, @Nullable SourceFile at) {
        filing.stored(content, at);
        announce();
    }

    private void change(Document<B> next, ToIntFunction<Trace> step) {
        change(next, "", step);
    }

    private void change(Document<B> next, String branch, ToIntFunction<Trace> step) {
        if (next.hasSameContent(document) || readOnly.get()) {
            return;
        }
        if (gesture == Gesture.RECORDED) {
            history.extend(next);
        } else {
            history.add(moment(), next);
        }
        gesture = gesture == Gesture.NONE ? Gesture.NONE : Gesture.RECORDED;
        show(next, branch, step);
    }

    private UndoHistory.Snapshot<B> moment() {
        return new UndoHistory.Snapshot<>(document, generation(), view.get().get(Trace.BRANCH), player.step());
    }

    private void restore(UndoHistory.Snapshot<B> moment) {
        endGesture();
        filing.returnTo(moment.generation());
        show(moment.document(), moment.branch(), trace -> moment.step());
    }

    private void show(Document<B> next, String branch, ToIntFunction<Trace> step) {
        // The old solution need not be traced along the new branch.
        turning = true;
        setViewOption(Trace.BRANCH, branch);
        turning = false;
        if (search != null) {
            search.cancel();
            search = null;
        }
        document = next;
        highlightedCells.set(List.of());
        Solution quick = next.format().live(next.board(), TaskMonitor.withTimeLimit(GLANCE));
        if (quick.verdict().kind() == Verdict.Kind.UNDECIDED) {
            searchOn(monitor -> next.format().live(next.board(), monitor), step);
        }
        present(quick, step);
    }

    /** Works out all that an edit left undecided. */
    public void explain() {
        Document<B> shown = document;
        if (search == null) {
            searchOn(monitor -> shown.format().explain(shown.board(), monitor), Trace::length);
            announce();
        }
    }

    /** If the user cancels the search, the undecided stand-in stays as the result. */
    private void searchOn(JobRunner.Work<Solution> work, ToIntFunction<Trace> step) {
        Job job = jobs.start(
                Message.of("ui.job.solve"),
                TaskMonitor.withTimeLimit(TaskMonitor.DEFAULT_TIME_LIMIT),
                work,
                found -> {
                    search = null;
                    present(found, step);
                },
                JobRunner.FailureHandler.UNEXPECTED);
        search = job;
        job.onUserCancel(() -> {
            search = null;
            announce();
        });
    }

    private void present(Solution found, ToIntFunction<Trace> step) {
        solution = found;
        Trace trace = found.trace(view.get());
        player.show(trace, step.applyAsInt(trace));
        announce();
    }

    private void announce() {
        watchers.forEach(Runnable::run);
    }
}
