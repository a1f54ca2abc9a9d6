package boardbench.latin.model;

import boardbench.core.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * The entries and pencil marks that a user has added while solving a square by hand.
 *
 * @param playing whether the square is in Play mode, which hides the answer
 * @param autoMarks whether every blank shows all its candidates instead of the user's pencil marks
 */
public record PlayState(boolean playing, boolean autoMarks, Map<Cell, Integer> entries, Map<Cell, Set<Integer>> marks) {
    public static final PlayState NONE = new PlayState(false, false, Map.of(), Map.of());

    public PlayState withPlaying(boolean enabled) {
        return new PlayState(enabled, autoMarks, entries, marks);
    }

    public PlayState withAutoMarks(boolean enabled) {
        return new PlayState(playing, enabled, entries, marks);
    }

    /** Enters a symbol in a cell. Entering {@link LatinSquare#BLANK} clears the cell. */
    public PlayState withEntry(Cell cell, int symbol) {
        PlayState cleared = withCellCleared(cell, symbol);
        Map<Cell, Integer> updated = new HashMap<>(cleared.entries);
        if (symbol != LatinSquare.BLANK) {
            updated.put(cell, symbol);
        }
        return new PlayState(playing, autoMarks, Map.copyOf(updated), cleared.marks);
    }

    /** Removes a cell's entry and marks, and the marks for {@code symbol} in the same row and column. */
    PlayState withCellCleared(Cell cell, int symbol) {
        if (entries.isEmpty() && marks.isEmpty()) {
            return this;
        }
        Map<Cell, Integer> otherEntries = new HashMap<>(entries);
        otherEntries.remove(cell);
        BiPredicate<Cell, Integer> keepMark = (other, mark) -> {
            boolean sharesLine = other.row() == cell.row() || other.column() == cell.column();
            return !other.equals(cell) && !(sharesLine && mark == symbol);
        };
        return new PlayState(playing, autoMarks, Map.copyOf(otherEntries), marks)
                .filtered(keepMark, (other, entry) -> true);
    }

    /** Adds a pencil mark, or removes it if it is already there. */
    public PlayState withMarkToggled(Cell cell, int symbol) {
        Set<Integer> cellMarks = new HashSet<>(marks.getOrDefault(cell, Set.of()));
        if (!cellMarks.remove(symbol)) {
            cellMarks.add(symbol);
        }
        Map<Cell, Set<Integer>> updated = new HashMap<>(marks);
        updated.put(cell, cellMarks);
        return new PlayState(playing, false, entries, updated).filtered((other, mark) -> true, (other, entry) -> true);
    }

    /** Keeps only the marks and entries that match the predicates. Cells left without marks are dropped. */
    PlayState filtered(BiPredicate<Cell, Integer> keepMark, BiPredicate<Cell, Integer> keepEntry) {
        Map<Cell, Set<Integer>> keptMarks = new HashMap<>();
        marks.forEach((cell, symbols) -> keptMarks.put(
                cell,
                Set.copyOf(symbols.stream()
                        .filter(symbol -> keepMark.test(cell, symbol))
                        .toList())));
        keptMarks.values().removeIf(Set::isEmpty);
        Map<Cell, Integer> keptEntries = new HashMap<>(entries);
        keptEntries.entrySet().removeIf(each -> !keepEntry.test(each.getKey(), each.getValue()));
        return new PlayState(playing, autoMarks, Map.copyOf(keptEntries), Map.copyOf(keptMarks));
    }
}
