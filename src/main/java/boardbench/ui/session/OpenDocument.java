package boardbench.ui.session;

import boardbench.document.Document;
import boardbench.document.SourceFile;
import boardbench.document.UndoHistory;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A document that is open in a tab, with its undo history and its file. */
public final class OpenDocument<B> {
    private final UndoHistory<B> history = new UndoHistory<>();
    private final BooleanProperty readOnly = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Change<B>> lastChange;
    private final LongProperty additionCount = new SimpleLongProperty();
    private final SaveState<B> saveState;
    private final Supplier<OptionValues> currentSelection;
    private final IntSupplier currentStep;
    private Gesture gesture = Gesture.NONE;

    /** A new state of the document, and where the player should go to show it. */
    public record Change<B>(Document<B> document, TracePosition position) {}

    /** Whether edits are being grouped, and if so, whether the group has its undo entry yet. */
    private enum Gesture {
        NONE,
        BEGUN,
        RECORDED
    }

    /** The selection and the step are stored with each edit, so that undo returns to where the edit was made. */
    OpenDocument(
            Document<B> document, Message title, Supplier<OptionValues> currentSelection, IntSupplier currentStep) {
        this.currentSelection = currentSelection;
        this.currentStep = currentStep;
        lastChange = new ReadOnlyObjectWrapper<>(new Change<>(document, TracePosition.EDITING));
        saveState = new SaveState<>(document, title);
    }

    public Document<B> content() {
        return lastChange.get().document();
    }

    /** Tells {@code subscriber} every later change of the content or of the selected board. */
    Subscription subscribe(Consumer<Change<B>> subscriber) {
        // An invalidation listener, since a change listener would compare whole boards.
        return lastChange.subscribe(() -> subscriber.accept(lastChange.get()));
    }

    public SaveState<B> saveState() {
        return saveState;
    }

    /** The file that the document was read from or last saved to. */
    public @Nullable SourceFile sourceFile() {
        return saveState.sourceFile();
    }

    public boolean isFrom(Path file) {
        SourceFile source = sourceFile();
        return source != null && source.file().equals(file);
    }

    public boolean isUnsaved() {
        return saveState.isUnsaved(content());
    }

    /** Whether this is an example or a new document that has been neither edited nor saved. */
    public boolean isUntouched() {
        return !isUnsaved() && saveState.sourceFile() == null;
    }

    /** The file's name, an example's title until it is edited, or "Untitled". */
    public Message name() {
        return saveState.name(content());
    }

    /** While this is true, edits, undo and redo are ignored. */
    public BooleanProperty readOnlyProperty() {
        return readOnly;
    }

    public boolean isReadOnly() {
        return readOnly.get();
    }

    public void edit(Document<B> next) {
        edit(next, TracePosition.EDITING);
    }

    /** Changes the document in a way that can be undone. */
    public void edit(Document<B> next, TracePosition position) {
        if (next.hasSameContent(content()) || readOnly.get()) {
            return;
        }
        if (gesture == Gesture.RECORDED) {
            history.extend(next);
        } else {
            history.add(snapshot(), next);
        }
        if (gesture == Gesture.BEGUN) {
            gesture = Gesture.RECORDED;
        }
        lastChange.set(new Change<>(next, position));
    }

    /**
     * Adds boards at the end of the list, as one edit. They replace only an untouched example, or the selected board if
     * that is empty.
     */
    public void addBoards(Document<B> added) {
        endGesture();
        Document<B> current = content();
        int selected = current.selected();
        if (isUntouched()) {
            edit(added);
        } else if (current.puzzle().summarizer().isEmpty(current.board())
                && current.name(selected).isEmpty()) {
            edit(current.withInserted(selected + 1, added).without(selected));
        } else {
            edit(current.withInserted(current.boards().size(), added));
        }
        additionCount.set(additionCount.get() + 1);
    }

    /** Runs {@code subscriber} after every later {@link #addBoards}. */
    public Subscription subscribeToAddedBoards(Runnable subscriber) {
        return additionCount.subscribe((before, now) -> subscriber.run());
    }

    /** Shows another of the document's boards. This is not an edit. */
    public void select(int index) {
        if (index != content().selected()) {
            lastChange.set(new Change<>(content().withSelected(index), TracePosition.EDITING));
        }
    }

    /** Groups the edits until {@link #endGesture} into one undo step, as for a drag. */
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
            restore(history.undo(snapshot()));
        }
    }

    public void redo() {
        if (canRedo()) {
            restore(history.redo(snapshot()));
        }
    }

    /** Replaces the document and forgets its history. */
    void load(Document<B> next, @Nullable SourceFile sourceFile, Message title) {
        saveState.load(next, sourceFile, title);
        history.clear();
        endGesture();
        lastChange.set(new Change<>(next, TracePosition.EDITING));
    }

    private UndoHistory.Snapshot<B> snapshot() {
        return new UndoHistory.Snapshot<>(content(), currentSelection.get(), currentStep.getAsInt());
    }

    private void restore(UndoHistory.Snapshot<B> snapshot) {
        endGesture();

        lastChange.set(new Change<>(snapshot.document(), TracePosition.at(snapshot.selection(), snapshot.step())));
    }
}
