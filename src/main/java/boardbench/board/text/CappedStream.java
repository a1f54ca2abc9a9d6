package boardbench.board.text;

import boardbench.board.Budget;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Passes bytes on, and stops the writer at a limit, with {@link FullException}, or when its budget is cancelled. */
public final class CappedStream extends FilterOutputStream {
    private final Budget budget;
    private long room;

    /** More was written than the stream takes. */
    public static final class FullException extends IOException {}

    public CappedStream(OutputStream out, long limit, Budget budget) {
        super(out);
        this.budget = budget;
        room = limit;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        budget.stopIfCancelled();
        int taken = (int) Math.min(room, length);
        out.write(bytes, offset, taken);
        room -= taken;
        if (taken < length) {
            throw new FullException();
        }
    }
}
