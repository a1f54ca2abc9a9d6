package boardbench.process.trace;

import boardbench.process.build.DebugBuild;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * A breakpoint wherever the code of a line of the program's own sources begins. This is faster than stepping, which stops
 * after every instruction, and it never enters a library.
 */
final class GdbBreakpoints {
    private final GdbConnection gdb;
    private final NavigableMap<Long, Position> lineTable = new TreeMap<>();
    private final Map<Long, String> numbers = new HashMap<>();
    private final Set<Long> visited = new HashSet<>();

    /** For the address after each function's prologue, the line on which that function begins. */
    private final Map<Long, Integer> functionStarts = new HashMap<>();

    /** A line, and the index of its source. */
    record Position(int file, int line) {}

    /** Sets the breakpoints in a program that has been started, and so has its final addresses. */
    GdbBreakpoints(GdbConnection gdb, List<DebugBuild.Source> sources) throws IOException {
        this.gdb = gdb;
        for (int file = 0; file < sources.size(); file++) {
            String path = MiValue.quote(sources.get(file).copy().toString().replace('\\', '/'));
            for (MiValue entry :
                    gdb.ask("-symbol-list-lines " + path).get("lines").children()) {
                Position position = new Position(file, Integer.parseInt(entry.text("line")));
                // Line 0 marks the end of a sequence, where the next one may begin.
                lineTable.merge(
                        GdbConnection.number(entry.text("pc")), position, (old, next) -> next.line() == 0 ? old : next);
            }
        }
        for (Map.Entry<Long, Position> entry : lineTable.entrySet()) {
            Map.Entry<Long, Position> before = lineTable.lowerEntry(entry.getKey());
            if (entry.getValue().line() > 0
                    && (before == null || !before.getValue().equals(entry.getValue()))) {
                insert(entry.getKey());
            }
        }
    }

    private void insert(long address) throws IOException {
        if (!numbers.containsKey(address)) {
            numbers.put(
                    address, gdb.ask("-break-insert *" + address).get("bkpt").text("number"));
        }
    }

    /** The line that begins at an address, if it is one of the program's own. */
    Optional<Position> positionAt(long address) {
        return Optional.ofNullable(lineTable.get(address)).filter(position -> position.line() > 0);
    }

    /**
     * If the program has stopped at the very start of a function, where the arguments are not yet in place, this moves
     * the breakpoint behind the prologue and returns true.
     */
    boolean skipsPrologue(long address) throws IOException {
        Long next = lineTable.higherKey(address);
        String number = numbers.get(address);
        if (next == null
                || number == null
                || !visited.add(address)
                || gdb.ask("-data-evaluate-expression $pc").text("value").matches(".*\\+\\d+>")) {
            return false;
        }
        gdb.ask("-break-delete " + number);
        insert(next);
        functionStarts.put(next, positionAt(address).map(Position::line).orElse(0));
        return true;
    }

    boolean startsCall(long address) {
        return functionStarts.containsKey(address);
    }

    /** The line on which a function begins, given the first address at which the program has stopped in it. */
    int firstLineOfFunction(long address) {
        Map.Entry<Long, Position> before = lineTable.lowerEntry(address);
        return functionStarts.getOrDefault(
                address, before == null ? 1 : before.getValue().line());
    }
}
