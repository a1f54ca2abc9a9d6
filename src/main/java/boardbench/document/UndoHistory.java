package boardbench.document;

import boardbench.core.VariationPath;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;

/** Undo and redo. The oldest entries are dropped when together they hold too much memory. */
public final class UndoHistory<B> {
    private static final long MAX_BYTES = 128L << 20;

    private final long maxBytes;
    private final Deque<Entry<B>> past = new ArrayDeque<>();
    private final Deque<Snapshot<B>> future = new ArrayDeque<>();
    private long bytes;

    /**
     * A document, with the variation and the step that were displayed.
     *
     * @param id identifies the document, since an edit can bring in a different one
     */
    public record Snapshot<B>(Document<B> document, UUID id, VariationPath variation, int step) {}

    private record Entry<B>(Snapshot<B> moment, long bytes) {}

    public UndoHistory() {
        this(MAX_BYTES);
    }

    UndoHistory(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Notes that {@code before} was edited into {@code after}. */
    public void add(Snapshot<B> before, Document<B> after) {
        future.clear();
        push(before, after);
    }

    /** Notes that the last edit went on and has now led to {@code after}, as a drag does. */
    public void extend(Document<B> after) {
        add(pop(), after);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    public boolean canRedo() {
        return !future.isEmpty();
    }

    public Snapshot<B> undo(Snapshot<B> now) {
        Snapshot<B> earlier = pop();
        future.push(now);
        return earlier;
    }

    public Snapshot<B> redo(Snapshot<B> now) {
        Snapshot<B> later = future.pop();
        push(now, later.document());
        return later;
    }

    public void clear() {
        past.clear();
        future.clear();
        bytes = 0;
    }

    private void push(Snapshot<B> moment, Document<B> after) {
        Entry<B> entry = new Entry<>(moment, moment.document().unsharedBytes(after));
        past.push(entry);
        bytes += entry.bytes();
        while (bytes > maxBytes && past.size() > 1) {
            bytes -= past.removeLast().bytes();
        }
    }

    private Snapshot<B> pop() {
        Entry<B> entry = past.pop();
        bytes -= entry.bytes();
        return entry.moment();
    }
}
