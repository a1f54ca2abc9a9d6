package boardbench.puzzle.trace;

import boardbench.core.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The writes to one array, or the values that were printed, as cells of the board. A lookup is a binary search. */
public final class ArrayHistory {
    private final String name;
    private final ArrayMapping mapping;
    private final ProgramRun run;
    private final List<BoardWrite> writes = new ArrayList<>();
    private final Map<Cell, List<BoardWrite>> writesByCell = new HashMap<>();

    /** The line that writes every cell unconditionally, mostly with values other than 0, or 0 if there is none. */
    private int fillingLine;

    private ArrayHistory(String name, ArrayMapping mapping, ProgramRun run) {
        this.name = name;
        this.mapping = mapping;
        this.run = run;
    }

    static ArrayHistory ofArray(String name, ArrayMapping mapping, ProgramRun run) {
        ArrayHistory history = new ArrayHistory(name, mapping, run);
        for (ProgramRun.Change change : run.changes()) {
            if (change.array().equals(name)) {
                history.add(change.step(), mapping.cellOf(change.row(), change.column()), change.value());
            }
        }
        history.findFillingLine();
        return history;
    }

    static ArrayHistory ofOutput(TracedBoard board, ProgramRun run) {
        ArrayHistory history =
                new ArrayHistory("", new ArrayMapping(board.size(), board.firstIndex(), false, false, false), run);
        board.printedCells(run.output())
                .forEach(printed -> history.add(run.stepThatPrinted(printed.index()), printed.cell(), printed.value()));
        return history;
    }

    private void add(int step, Cell cell, String value) {
        List<BoardWrite> ofCell = writesByCell.computeIfAbsent(cell, key -> new ArrayList<>(2));
        BoardWrite write = new BoardWrite(
                step,
                name,
                cell,
                ofCell.isEmpty() ? "" : ofCell.get(ofCell.size() - 1).value(),
                value);
        ofCell.add(write);
        writes.add(write);
    }

    private void findFillingLine() {
        Map<Integer, Map<Cell, String>> filled = new HashMap<>();
        int area = mapping.size().rows() * mapping.size().columns();
        for (BoardWrite write : writes) {
            if (write.step() > 0 && isOnBoard(write.cell())) {
                int line = run.line(write.step());
                Map<Cell, String> values = filled.computeIfAbsent(line, key -> new HashMap<>());
                if (values.putIfAbsent(write.cell(), write.value()) == null
                        && values.size() == area
                        && 2
                                        * values.values().stream()
                                                .filter(BoardWrite::isBlank)
                                                .count()
                                < area
                        && run.text()
                                .conditions(line)
                                .allMatch(each -> run.text().code(each).contains("__name__"))) {
                    fillingLine = line;
                    return;
                }
            }
        }
    }

    /** The array's name, or an empty string for the output. */
    public String name() {
        return name;
    }

    public ArrayMapping mapping() {
        return mapping;
    }

    public List<BoardWrite> writes() {
        return Collections.unmodifiableList(writes);
    }

    public List<BoardWrite> writesTo(Cell cell) {
        return Collections.unmodifiableList(writesByCell.getOrDefault(cell, List.of()));
    }

    /** The writes of one step. */
    public List<BoardWrite> writesAt(int step) {
        return writes().subList(countUpTo(writes, step - 1), countUpTo(writes, step));
    }

    /** The last write to a cell up to a step. */
    public Optional<BoardWrite> lastWrite(Cell cell, int step) {
        List<BoardWrite> ofCell = writesByCell.getOrDefault(cell, List.of());
        int count = countUpTo(ofCell, step);
        return count == 0 ? Optional.empty() : Optional.of(ofCell.get(count - 1));
    }

    /** A cell's value after a step. */
    public String valueAt(Cell cell, int step) {
        return lastWrite(cell, step).map(BoardWrite::value).orElse("");
    }

    /**
     * Whether a write singles its cell out. In an array that one line has filled, such as a copy of the board, that is
     * any later change. In another array, it is any value but 0.
     */
    public boolean isMark(BoardWrite write) {
        if (!write.isChange()) {
            return false;
        }
        return fillingLine == 0
                ? !BoardWrite.isBlank(write.value())
                : run.line(write.step()) != fillingLine
                        && writesTo(write.cell()).stream()
                                .takeWhile(earlier -> earlier.step() < write.step())
                                .anyMatch(earlier -> !BoardWrite.isBlank(earlier.value()));
    }

    public boolean isOnBoard(Cell cell) {
        return cell.isWithin(mapping.size().rows(), mapping.size().columns());
    }

    /** The cells of the board, row by row. */
    public Stream<Cell> cells() {
        int columns = mapping.size().columns();
        return IntStream.range(0, mapping.size().rows() * columns)
                .mapToObj(index -> new Cell(index / columns, index % columns));
    }

    private static int countUpTo(List<BoardWrite> inOrder, int step) {
        int low = 0;
        int high = inOrder.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (inOrder.get(middle).step() <= step) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
