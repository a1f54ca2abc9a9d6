package boardbench.latin.model;

import boardbench.core.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * What a user who solves by hand has added to the givens.
 *
 * @param playing whether they are at it now, so that the answer is kept from them
 * @param autoMarks whether every blank shows its candidates, in place of their own pencil marks
 */
public record PlayState(boolean playing, boolean autoMarks, Map<Cell, Integer> entries, Map<Cell, Set<Integer>> marks) {
    public static final PlayState NONE = new PlayState(false, false, Map.of(), Map.of());

    public PlayState playing(boolean now) {
        return new PlayState(now, autoMarks, entries, marks);
    }

    public PlayState autoMarks(boolean now) {
        return new PlayState(playing, now, entries, marks);
    }

    /** With an entry, or for a blank, with the cell wiped. */
    public PlayState entering(Cell cell, int symbol) {
        PlayState cleared = clearing(cell, symbol);
        Map<Cell, Integer> next = new HashMap<>(cleared.entries);
        if (symbol != LatinSquare.BLANK) {
            next.put(cell, symbol);
        }
        return new PlayState(playing, autoMarks, Map.copyOf(next), cleared.marks);
    }

    /** Without what a symbol in a cell does away with: that cell's entry and marks, and its marks along both lines. */
    PlayState clearing(Cell cell, int symbol) {
        if (entries.isEmpty() && marks.isEmpty()) {
            return this;
        }
        Map<Cell, Integer> fewer = new HashMap<>(entries);
        fewer.remove(cell);
        return new PlayState(playing, autoMarks, Map.copyOf(fewer), marks)
                .keeping(
                        (other, mark) -> !other.equals(cell)
                                && (mark != symbol || (other.row() != cell.row() && other.column() != cell.column())),
                        (other, entry) -> true);
    }

    /** With a pencil mark added, or taken away if it is there. */
    public PlayState toggling(Cell cell, int symbol) {
        Set<Integer> own = new HashSet<>(marks.getOrDefault(cell, Set.of()));
        if (!own.remove(symbol)) {
            own.add(symbol);
        }
        Map<Cell, Set<Integer>> next = new HashMap<>(marks);
        next.put(cell, own);
        return new PlayState(playing, false, entries, next).keeping((other, mark) -> true, (other, entry) -> true);
    }

    /** With only the marks and the entries that pass their tests. */
    PlayState keeping(BiPredicate<Cell, Integer> mark, BiPredicate<Cell, Integer> entry) {
        Map<Cell, Set<Integer>> keptMarks = new HashMap<>();
        marks.forEach((cell, symbols) -> keptMarks.put(
                cell,
                Set.copyOf(symbols.stream()
                        .filter(symbol -> mark.test(cell, symbol))
                        .toList())));
        keptMarks.values().removeIf(Set::isEmpty);
        Map<Cell, Integer> keptEntries = new HashMap<>(entries);
        keptEntries.entrySet().removeIf(each -> !entry.test(each.getKey(), each.getValue()));
        return new PlayState(playing, autoMarks, Map.copyOf(keptEntries), Map.copyOf(keptMarks));
    }
}
