package boardbench.process.trace;

import boardbench.process.trace.MemoryLayout.Dimension;
import boardbench.process.trace.MemoryLayout.Scalar;
import boardbench.process.trace.MemoryLayout.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Asks gdb for the type of a variable, and finds the numbers and the arrays of one or two dimensions in it. */
record GdbTypeReader(GdbConnection gdb) {
    private static final int MAX_NESTING = 5;
    private static final int MAX_MEMBERS = 24;
    private static final Pattern MEMBER = Pattern.compile("(?m)^ {4}(?!static|typedef)\\S.*?(\\w+)\\)?(?:\\[\\d+])*;$");
    private static final Pattern INTEGER = Pattern.compile("(?:int|long|short|unsigned|signed|bool|_Bool| )+|enum .*");

    /** The layouts within the value of an expression. No memory is read, so the value need not be initialised. */
    List<MemoryLayout> layouts(String expression) throws IOException {
        return layouts(expression, 0, 0);
    }

    private List<MemoryLayout> layouts(String value, int dimensions, int nesting) throws IOException {
        if (dimensions > 2 || nesting > MAX_NESTING) {
            return List.of();
        }
        // The flags leave out a class's methods and typedefs.
        String type = gdb.console("ptype/mt " + value)
                .replaceAll("^type = |\\b(?:const|volatile|restrict) ?", "")
                .strip();
        String declarator = type.substring(type.lastIndexOf('}') + 1)
                .replaceAll("\\(&+\\)|&", "")
                .strip();
        boolean isPointer = declarator.contains("*)") || declarator.endsWith("*");
        if (isPointer && declarator.equals("*") && dimensions == 0) {
            return nesting > 0
                    ? List.of()
                    : layouts("(*" + value + ")", 0, 1).stream()
                            .map(MemoryLayout::behindPointer)
                            .toList();
        }
        if (isPointer || declarator.endsWith("]")) {
            return elements(isPointer ? Storage.POINTER : Storage.ARRAY, value, value + "[0]", dimensions, nesting);
        }
        if (type.startsWith("class std::vector<bool")) {
            return List.of(MemoryLayout.of(Scalar.INTEGER, 1).asElementOf(new Dimension(Storage.BIT_VECTOR, 1, 0)));
        }
        if (type.startsWith("class std::vector<")) {
            return elements(Storage.VECTOR, value, value + "._M_impl._M_start[0]", dimensions, nesting);
        }
        if (type.startsWith("class std::__cxx11::basic_string<char") || type.startsWith("std::string")) {
            return List.of(MemoryLayout.of(Scalar.CHARACTER, 1).asElementOf(new Dimension(Storage.STRING, 1, 0)));
        }
        if (type.startsWith("struct std::array<")) {
            return layouts(value + "._M_elems", dimensions, nesting + 1);
        }
        if (type.matches("(?s)(?:class|struct) (?!std::(?!pair)|_).*")) {
            return members(value, type, dimensions, nesting);
        }
        return scalar(value, type.replace("&", "").strip());
    }

    private List<MemoryLayout> scalar(String value, String type) throws IOException {
        Scalar scalar =
                type.endsWith("char") ? Scalar.CHARACTER : type.matches("float|double") ? Scalar.REAL : Scalar.INTEGER;
        long size = scalar != Scalar.INTEGER || INTEGER.matcher(type).matches() ? sizeOf(value) : 0;
        return size > 0 && size <= Long.BYTES ? List.of(MemoryLayout.of(scalar, size)) : List.of();
    }

    private List<MemoryLayout> elements(Storage storage, String value, String element, int dimensions, int nesting)
            throws IOException {
        long stride = sizeOf(element);
        if (stride == 0) {
            return List.of();
        }
        Dimension dimension = new Dimension(storage, stride, storage == Storage.ARRAY ? sizeOf(value) / stride : 0);
        return layouts(element, dimensions + 1, nesting + 1).stream()
                .map(layout -> layout.asElementOf(dimension))
                .filter(layout -> layout.dimensions().size() <= 2)
                .toList();
    }

    private List<MemoryLayout> members(String value, String type, int dimensions, int nesting) throws IOException {
        List<MemoryLayout> found = new ArrayList<>();
        for (String name : MEMBER.matcher(type)
                .results()
                .limit(MAX_MEMBERS)
                .map(match -> match.group(1))
                .toList()) {
            long offset = gdb.evaluate("(long) &((__typeof__(" + value + ") *) 0)->" + name);
            layouts(value + "." + name, dimensions, nesting + 1)
                    .forEach(layout -> found.add(layout.asMember("." + name, offset)));
        }
        return found;
    }

    private long sizeOf(String value) throws IOException {
        return gdb.evaluate("sizeof(" + value + ")");
    }
}
