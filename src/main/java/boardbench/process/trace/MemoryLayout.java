package boardbench.process.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a number, or an array of numbers, lies within a C or C++ variable. With this, a value is read from memory
 * without gdb evaluating anything.
 *
 * @param member what follows the variable's name, such as {@code .board}
 * @param isBehindPointer whether the variable points to the object that has the member
 * @param offsets the bytes to skip before each dimension, and finally before the number
 * @param size the bytes of one number
 */
record MemoryLayout(
        String member,
        boolean isBehindPointer,
        List<Long> offsets,
        List<Dimension> dimensions,
        Scalar scalar,
        int size) {
    /** The kinds of value at the end of a layout. */
    enum Scalar {
        INTEGER,
        CHARACTER,
        REAL
    }

    /** The ways to store a sequence. */
    enum Storage {
        ARRAY,
        POINTER,
        VECTOR,
        BIT_VECTOR,
        STRING
    }

    /** One index of an array. Only an {@link Storage#ARRAY} has a length that is known in advance. */
    record Dimension(Storage storage, long stride, long length) {}

    static MemoryLayout of(Scalar scalar, long size) {
        return new MemoryLayout("", false, List.of(0L), List.of(), scalar, (int) size);
    }

    MemoryLayout asElementOf(Dimension outer) {
        return new MemoryLayout(
                member,
                false,
                Stream.concat(Stream.of(0L), offsets.stream()).toList(),
                Stream.concat(Stream.of(outer), dimensions.stream()).toList(),
                scalar,
                size);
    }

    MemoryLayout asMember(String name, long offset) {
        List<Long> moved = new ArrayList<>(offsets);
        moved.set(0, offset + offsets.get(0));
        return new MemoryLayout(name + member, false, moved, dimensions, scalar, size);
    }

    MemoryLayout behindPointer() {
        return new MemoryLayout(member, true, offsets, dimensions, scalar, size);
    }
}
