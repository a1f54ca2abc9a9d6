package boardbench.latin.model;

import boardbench.core.Cell;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * The entries and pencil marks that a user has added while solving a square by hand.
 *
 * @param playing whether the square was made for solving by hand, or the user has begun to solve it
 * @param autoMarks whether a blank without pencil marks shows all its candidates
 * @param marks the symbols that the user still considers in a blank. A blank without marks has none struck out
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
        if (!hasWork()) {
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

    /** Replaces the pencil marks of a cell. */
    public PlayState withMarks(Cell cell, Set<Integer> symbols) {
        Map<Cell, Set<Integer>> updated = new HashMap<>(marks);
        updated.put(cell, Set.copyOf(symbols));
        updated.values().removeIf(Set::isEmpty);
        return new PlayState(playing, autoMarks, entries, Map.copyOf(updated));
    }

    /** Whether the user has made any entry or pencil mark. */
    public boolean hasWork() {
        return !entries.isEmpty() || !marks.isEmpty();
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
