package boardbench.document;

import java.util.ArrayDeque;
import java.util.Deque;

/** Undo and redo. The oldest entries are dropped when together they hold too much memory. */
public final class UndoHistory<B> {
    private static final long MAX_BYTES = 128L << 20;

    private final long maxBytes;
    private final Deque<Entry<B>> past = new ArrayDeque<>();
    private final Deque<Snapshot<B>> future = new ArrayDeque<>();
    private long bytes;

    /**
     * A document, and the branch and step of its trace that were on show.
     *
     * @param generation which piece of work the document belongs to, since an edit can bring in another
     */
    public record Snapshot<B>(Document<B> document, int generation, String branch, int step) {}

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
