package boardbench.process.trace;

import boardbench.process.trace.MemoryLayout.Dimension;
import boardbench.process.trace.MemoryLayout.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the numbers and the arrays of a C or C++ program from its memory. */
final class GdbValueReader {
    /** The debug build fills uninitialised memory with this byte. */
    private static final long PATTERN = 0xFEFEFEFEFEFEFEFEL;

    private static final long MAX_BYTES = 1L << 30;
    private static final int SHOWN_CELLS = 12;

    private final GdbMemory memory;
    private final int window;
    private final int pointerSize;

    /** A variable whose address is known. */
    record Located(String name, long address, List<MemoryLayout> layouts) {}

    /** The elements of one dimension. */
    private record Span(long start, long length) {}

    GdbValueReader(GdbConnection gdb, int window) throws IOException {
        memory = new GdbMemory(gdb);
        this.window = window;
        pointerSize = (int) Math.max(Integer.BYTES, gdb.evaluate("sizeof(void *)"));
    }

    void refresh() throws IOException {
        memory.refresh();
    }

    /** The rows of all arrays. One that several variables refer to has the name of the first. */
    List<TraceEvent.Row> rows(List<Located> variables) throws IOException {
        Map<String, List<TraceEvent.Row>> arrays = new LinkedHashMap<>();
        Set<List<Long>> seen = new HashSet<>();
        for (Located variable : variables) {
            for (MemoryLayout layout : variable.layouts()) {
                Span outer = layout.dimensions().isEmpty() ? new Span(0, 0) : span(layout, 0, base(variable, layout));
                if (outer.length() > 0
                        && seen.add(Stream.concat(
                                        Stream.of(outer.start()),
                                        layout.offsets().stream().skip(1))
                                .toList())) {
                    String name = name(variable, layout);
                    arrays.put(name, rows(name, layout, outer));
                }
            }
        }
        return arrays.values().stream().flatMap(List::stream).toList();
    }

    private List<TraceEvent.Row> rows(String name, MemoryLayout layout, Span outer) throws IOException {
        if (layout.dimensions().size() == 1) {
            return List.of(new TraceEvent.Row(name, TraceEvent.Row.FLAT, cells(layout, outer, window * window)));
        }
        List<TraceEvent.Row> rows = new ArrayList<>();
        for (int row = 0; row < Math.min(window, outer.length()); row++) {
            Span inner = span(
                    layout, 1, outer.start() + row * layout.dimensions().get(0).stride());
            rows.add(new TraceEvent.Row(name, row, cells(layout, inner, window)));
        }
        return rows;
    }

    /** The numbers in a variable, and the start of each of its arrays of one dimension. */
    List<TraceEvent.Variable> values(Located variable) throws IOException {
        List<TraceEvent.Variable> values = new ArrayList<>();
        for (MemoryLayout layout : variable.layouts()) {
            long base = base(variable, layout);
            if (layout.dimensions().isEmpty() && memory.isReadable(base)) {
                String value = cell(layout, base + layout.offsets().get(0));
                values.add(new TraceEvent.Variable(name(variable, layout), value.isEmpty() ? "?" : value, false));
            } else if (layout.dimensions().size() == 1) {
                Span span = span(layout, 0, base);
                String cells = cells(layout, span, SHOWN_CELLS).stream()
                        .map(cell -> cell.isEmpty() ? "?" : cell)
                        .collect(Collectors.joining(", ", "[", span.length() > SHOWN_CELLS ? ", …]" : "]"));
                values.add(new TraceEvent.Variable(name(variable, layout), cells, false));
            }
        }
        return values;
    }

    private static String name(Located variable, MemoryLayout layout) {
        return (variable.name() + layout.member()).replaceFirst("^this\\.", "");
    }

    private long base(Located variable, MemoryLayout layout) throws IOException {
        return layout.isBehindPointer() ? pointer(variable.address()) : variable.address();
    }

    private long pointer(long address) throws IOException {
        return memory.read(address, pointerSize) & (-1L >>> (Long.SIZE - Byte.SIZE * pointerSize));
    }

    /** The standard containers are read as GCC's library lays them out. One that is not yet constructed is empty. */
    private Span span(MemoryLayout layout, int index, long base) throws IOException {
        Dimension dimension = layout.dimensions().get(index);
        long address = base + layout.offsets().get(index);
        long start = dimension.storage() == Storage.ARRAY ? address : pointer(address);
        if (!memory.isReadable(start)) {
            return new Span(0, 0);
        }
        long bytes = switch (dimension.storage()) {
            case ARRAY -> dimension.length() * dimension.stride();
            case VECTOR -> pointer(address + pointerSize) - start;
            case STRING -> pointer(address + pointerSize);
            case BIT_VECTOR ->
                Byte.SIZE * (pointer(address + 2L * pointerSize) - start)
                        + memory.read(address + 3L * pointerSize, Integer.BYTES);
            case POINTER ->
                allocatedBytes(start).orElse(layout.dimensions().size() == 1 ? 0 : window * dimension.stride());
        };
        return new Span(start, bytes < 0 || bytes > MAX_BYTES ? 0 : bytes / dimension.stride());
    }

    /** The GNU C library keeps the size of an allocation before it, with flags in the lowest three bits. */
    private OptionalLong allocatedBytes(long start) throws IOException {
        long size = pointer(start - pointerSize) & ~7L;
        boolean isPlausible = start % 16 == 0 && size % 16 == 0 && size > 0 && size < MAX_BYTES;
        return isPlausible ? OptionalLong.of(size - pointerSize) : OptionalLong.empty();
    }

    private List<String> cells(MemoryLayout layout, Span span, int limit) throws IOException {
        int last = layout.dimensions().size() - 1;
        Dimension dimension = layout.dimensions().get(last);
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < Math.min(limit, span.length()); i++) {
            cells.add(
                    dimension.storage() == Storage.BIT_VECTOR
                            ? Long.toString((memory.read(span.start() + i / Byte.SIZE, 1) >> (i % Byte.SIZE)) & 1)
                            : cell(
                                    layout,
                                    span.start()
                                            + i * dimension.stride()
                                            + layout.offsets().get(last + 1)));
        }
        return cells;
    }

    private String cell(MemoryLayout layout, long address) throws IOException {
        long value = memory.read(address, layout.size());
        if (value == PATTERN >> (Long.SIZE - Byte.SIZE * layout.size())) {
            return "";
        }
        return switch (layout.scalar()) {
            case INTEGER -> Long.toString(value);
            case CHARACTER -> value > ' ' && value <= '~' ? Character.toString((char) value) : Long.toString(value);
            case REAL ->
                (layout.size() == Float.BYTES
                                ? Float.toString(Float.intBitsToFloat((int) value))
                                : Double.toString(Double.longBitsToDouble(value)))
                        .replaceFirst("\\.0$", "");
        };
    }
}
