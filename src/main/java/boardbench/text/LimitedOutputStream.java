package boardbench.text;

import boardbench.core.TaskMonitor;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Passes bytes on, and stops the writer at a limit, with {@link FullException}, or when its budget is cancelled. */
public final class LimitedOutputStream extends FilterOutputStream {
    private final TaskMonitor monitor;
    private long remaining;

    /** More was written than the stream takes. */
    public static final class FullException extends IOException {}

    public LimitedOutputStream(OutputStream out, long limit, TaskMonitor monitor) {
        super(out);
        this.monitor = monitor;
        remaining = limit;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        monitor.throwIfCancelled();
        int taken = (int) Math.min(remaining, length);
        out.write(bytes, offset, taken);
        remaining -= taken;
        if (taken < length) {
            throw new FullException();
        }
    }
}
