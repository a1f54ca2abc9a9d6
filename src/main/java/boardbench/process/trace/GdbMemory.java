package boardbench.process.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The memory of a stopped program. A program's arrays rarely move, so the blocks that were needed at one stop are all
 * fetched together at the next.
 */
final class GdbMemory {
    private static final int BLOCK = 64;

    /** Reading this many blocks that are not needed takes about as long as one more command. */
    private static final int MAX_GAP = 4;

    private static final byte[] UNREADABLE = new byte[0];

    private final GdbConnection gdb;
    private final Map<Long, byte[]> blocks = new HashMap<>();
    private final SortedSet<Long> used = new TreeSet<>();

    GdbMemory(GdbConnection gdb) {
        this.gdb = gdb;
    }

    /** Forgets the contents, since the program has run. */
    void refresh() throws IOException {
        List<String> commands = new ArrayList<>();
        List<Long> wanted = List.copyOf(used);
        int first = 0;
        for (int i = 0; i < wanted.size(); i++) {
            if (i + 1 == wanted.size() || wanted.get(i + 1) - wanted.get(i) > MAX_GAP) {
                commands.add(command(wanted.get(first), wanted.get(i)));
                first = i + 1;
            }
        }
        blocks.clear();
        used.clear();
        gdb.ask(commands).forEach(this::store);
    }

    private static String command(long firstBlock, long lastBlock) {
        return "-data-read-memory-bytes " + firstBlock * BLOCK + " " + (lastBlock - firstBlock + 1) * BLOCK;
    }

    private void store(MiValue answer) {
        for (MiValue range : answer.get("memory").children()) {
            long first = GdbConnection.number(range.text("begin")) / BLOCK;
            byte[] bytes = HexFormat.of().parseHex(range.text("contents"));
            for (int i = 0; i < bytes.length / BLOCK; i++) {
                blocks.put(first + i, Arrays.copyOfRange(bytes, i * BLOCK, (i + 1) * BLOCK));
            }
        }
    }

    /** The signed little-endian number at an address that is a multiple of its size, or 0 if it cannot be read. */
    long read(long address, int size) throws IOException {
        if (!isReadable(address) || address % BLOCK + size > BLOCK) {
            return 0;
        }
        byte[] block = blocks.getOrDefault(address / BLOCK, UNREADABLE);
        int start = (int) (address % BLOCK);
        long value = block[start + size - 1];
        for (int i = size - 2; i >= 0; i--) {
            value = (value << 8) | (block[start + i] & 0xFF);
        }
        return value;
    }

    boolean isReadable(long address) throws IOException {
        if (address < BLOCK) {
            return false;
        }
        long block = address / BLOCK;
        if (!blocks.containsKey(block)) {
            store(gdb.ask(command(block, block)));
        }
        boolean isReadable = blocks.computeIfAbsent(block, missing -> UNREADABLE).length > 0;
        if (isReadable) {
            used.add(block);
        }
        return isReadable;
    }
}
