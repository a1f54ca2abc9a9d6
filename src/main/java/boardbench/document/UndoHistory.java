package boardbench.document;

import boardbench.option.OptionValues;
import java.util.ArrayDeque;
import java.util.Deque;

/** Undo and redo. The oldest entries are dropped when together they hold too much memory. */
public final class UndoHistory<B> {
    private static final long MAX_BYTES = 128L << 20;

    private final long maxBytes;
    private final Deque<Entry<B>> undoStack = new ArrayDeque<>();
    private final Deque<Snapshot<B>> redoStack = new ArrayDeque<>();
    private long bytes;

    /** A document, with the values that selected the displayed trace, and its step. */
    public record Snapshot<B>(Document<B> document, OptionValues selection, int step) {}

    private record Entry<B>(Snapshot<B> snapshot, long bytes) {}

    public UndoHistory() {
        this(MAX_BYTES);
    }

    UndoHistory(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Records that {@code before} was edited into {@code after}. */
    public void add(Snapshot<B> before, Document<B> after) {
        redoStack.clear();
        push(before, after);
    }

    /** Extends the last edit so that it now ends at {@code after}, as each step of a drag does. */
    public void extend(Document<B> after) {
        add(pop(), after);
    }

    public boolean canUndo() {
        return !undoStack.isEmpty();
    }

    public boolean canRedo() {
        return !redoStack.isEmpty();
    }

    public Snapshot<B> undo(Snapshot<B> now) {
        Snapshot<B> earlier = pop();
        redoStack.push(now);
        return earlier;
    }

    public Snapshot<B> redo(Snapshot<B> now) {
        Snapshot<B> later = redoStack.pop();
        push(now, later.document());
        return later;
    }

    public void clear() {
        undoStack.clear();
        redoStack.clear();
        bytes = 0;
    }

    private void push(Snapshot<B> snapshot, Document<B> after) {
        Entry<B> entry = new Entry<>(snapshot, snapshot.document().unsharedBytes(after));
        undoStack.push(entry);
        bytes += entry.bytes();
        while (bytes > maxBytes && undoStack.size() > 1) {
            bytes -= undoStack.removeLast().bytes();
        }
    }

    private Snapshot<B> pop() {
        Entry<B> entry = undoStack.pop();
        bytes -= entry.bytes();
        return entry.snapshot();
    }
}
