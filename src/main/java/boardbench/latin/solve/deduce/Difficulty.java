package boardbench.latin.solve.deduce;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Locale;
import java.util.stream.Stream;

/** How hard a puzzle is: easy needs only singles, medium also needs sets or fish, and hard needs more. */
public enum Difficulty {
    /** An easy puzzle for children; see {@link #isGentle}. The grading of steps never gives this level. */
    GENTLE,
    EASY,
    MEDIUM,
    HARD;

    /** The most blanks that a gentle puzzle has: two cells in five. */
    private static int maxGentleBlanks(int order) {
        return 2 * order * order / 5;
    }

    /** Whether a square has few blanks, and can be filled by always finding a cell that has only one symbol left. */
    public static boolean isGentle(LatinSquare square) {
        List<Cell> blanks = new ArrayList<>(square.blanks());
        if (blanks.size() > maxGentleBlanks(square.order())) {
            return false;
        }
        BitSet[] inRow = Stream.generate(BitSet::new).limit(square.order()).toArray(BitSet[]::new);
        BitSet[] inColumn = Stream.generate(BitSet::new).limit(square.order()).toArray(BitSet[]::new);
        new CellRange(0, 0, square.order(), square.order()).forEach((row, column) -> {
            inRow[row].set(square.at(row, column));
            inColumn[column].set(square.at(row, column));
        });
        for (boolean filled = true; filled; ) {
            filled = false;
            for (ListIterator<Cell> each = blanks.listIterator(blanks.size()); each.hasPrevious(); ) {
                Cell cell = each.previous();
                // The bit of BLANK is set too, since the cell itself is blank.
                BitSet used = (BitSet) inRow[cell.row()].clone();
                used.or(inColumn[cell.column()]);
                if (used.cardinality() == square.order()) {
                    inRow[cell.row()].set(used.nextClearBit(0));
                    inColumn[cell.column()].set(used.nextClearBit(0));
                    each.remove();
                    filled = true;
                }
            }
        }
        return blanks.isEmpty();
    }

    /** Returns {@link #GENTLE} if this is {@link #EASY} and the puzzle is gentle, and otherwise this difficulty. */
    public Difficulty refinedFor(LatinSquare puzzle) {
        return this == EASY && puzzle.blanks().size() > 1 && isGentle(puzzle) ? GENTLE : this;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message title() {
        return Message.of("latin.option.difficulty." + id());
    }
}
