package boardbench.text;

import boardbench.core.TaskMonitor;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * An output stream that throws {@link FullException} when a size limit is exceeded, and
 * {@link java.util.concurrent.CancellationException} when its monitor is cancelled.
 */
public final class LimitedOutputStream extends FilterOutputStream {
    private final TaskMonitor monitor;
    private long remaining;

    /** Thrown when more bytes are written than the limit allows. */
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
