package boardbench.document;

import java.util.ArrayDeque;
import java.util.Deque;

/** Undo and redo. The oldest entries are dropped when together they hold too much memory. */
public final class History<B> {
    private static final long MOST_BYTES = 128L << 20;

    private final long mostBytes;
    private final Deque<Entry<B>> past = new ArrayDeque<>();
    private final Deque<Moment<B>> future = new ArrayDeque<>();
    private long bytes;

    /**
     * A document, and the branch and step of its trace that were on show.
     *
     * @param generation which piece of work the document belongs to, since an edit can bring in another
     */
    public record Moment<B>(Document<B> document, int generation, String branch, int step) {}

    private record Entry<B>(Moment<B> moment, long bytes) {}

    public History() {
        this(MOST_BYTES);
    }

    History(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Notes that {@code before} was edited into {@code after}. */
    public void add(Moment<B> before, Document<B> after) {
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

    public Moment<B> undo(Moment<B> now) {
        Moment<B> earlier = pop();
        future.push(now);
        return earlier;
    }

    public Moment<B> redo(Moment<B> now) {
        Moment<B> later = future.pop();
        push(now, later.document());
        return later;
    }

    public void clear() {
        past.clear();
        future.clear();
        bytes = 0;
    }

    private void push(Moment<B> moment, Document<B> after) {
        Entry<B> entry = new Entry<>(moment, moment.document().bytesBeyond(after));
        past.push(entry);
        bytes += entry.bytes();
        while (bytes > mostBytes && past.size() > 1) {
            bytes -= past.removeLast().bytes();
        }
    }

    private Moment<B> pop() {
        Entry<B> entry = past.pop();
        bytes -= entry.bytes();
        return entry.moment();
    }
}
