package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import boardbench.option.IntRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A range of moves drawn as in a Go book: the starting position without numbers, and then each move with its number. No
 * stone is ever removed or replaced. A move on a point that already shows a stone becomes a footnote.
 */
public final class Figure {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private final Size size;
    private final CellRange area;
    private final @Nullable PrintedStone[][] stones;
    private final Map<Cell, PrintedStone> letteredStones = new HashMap<>();
    private final List<Footnote> footnotes = new ArrayList<>();
    private final Map<Cell, Footnote> footnoteByPoint = new HashMap<>();
    private final Set<String> reservedLabels;
    private int nextLetter;

    /**
     * Makes the figure for a range of moves.
     *
     * @param numberOffset the amount subtracted from every move number to keep it short
     * @param reservedLabels labels that the record already uses, and that are therefore not assigned to stones
     */
    Figure(
            Replay replay,
            IntRange moves,
            IntRange steps,
            CellRange area,
            int numberOffset,
            Set<String> reservedLabels) {
        GameLine line = replay.line();
        size = line.game().size();
        this.area = area;
        this.reservedLabels = reservedLabels;
        stones = new PrintedStone[size.rows()][size.columns()];
        int start = moves.size() == 0 ? steps.last() : line.stepOf(moves.first());
        Position before = replay.positionAfter(start - 1);
        before.setUp(line.node(start));
        for (int row = 0; row < size.rows(); row++) {
            for (int column = 0; column < size.columns(); column++) {
                StoneColour stone = before.at(row, column);
                stones[row][column] = stone == null ? null : new PrintedStone(stone, "", 0);
            }
        }
        for (int step = start; step <= steps.last(); step++) {
            GameNode node = line.node(step);

            Move move = node.move();
            if (move != null) {
                add(
                        new PrintedStone(
                                move.colour(),
                                Integer.toString(line.printedNumber(line.movesPlayed(step)) - numberOffset),
                                step),
                        move.point());
            }
        }
    }

    private void add(PrintedStone move, @Nullable Cell point) {
        if (point == null) {
            footnotes.add(new Footnote(List.of(move), null, null, ""));
            return;
        }
        PrintedStone existing = stones[point.row()][point.column()];
        boolean shown = area.intersects(point.row(), point.column(), 1, 1);
        if (existing == null && shown) {
            stones[point.row()][point.column()] = move;
            return;
        }
        Footnote footnote = footnoteByPoint.get(point);
        if (footnote == null) {
            PrintedStone target = shown ? existing : null;
            if (target != null && target.label().isEmpty()) {
                target = assignLetter(point, target, move.step());
            }
            footnote = new Footnote(new ArrayList<>(), target, point, SgfPoints.formatPrinted(point, size));
            footnoteByPoint.put(point, footnote);
            footnotes.add(footnote);
        }
        footnote.moves().add(move);
    }

    /** Labels an unnumbered stone with the next free letter, so that a footnote can refer to that stone. */
    private PrintedStone assignLetter(Cell point, PrintedStone stone, int step) {
        String letter;
        do {
            letter = GoCoordinates.letterName(nextLetter++, LETTERS);
        } while (reservedLabels.contains(letter));
        PrintedStone lettered = new PrintedStone(stone.colour(), letter, step);
        letteredStones.put(point, lettered);
        return lettered;
    }

    /** Returns the part of the board that is shown. */
    public CellRange area() {
        return area;
    }

    /** Returns the stone shown on a point at a step, or null if there is none yet. */
    public @Nullable PrintedStone at(Cell point, int step) {
        PrintedStone letter = letteredStones.get(point);
        PrintedStone printed = letter != null && letter.step() <= step ? letter : stones[point.row()][point.column()];
        return printed != null && printed.step() <= step ? printed : null;
    }

    /** Returns the footnotes in the order of their first moves. */
    public List<Footnote> footnotes() {
        return footnotes;
    }

    public List<Footnote> footnotes(int step) {
        return footnotes.stream()
                .flatMap(footnote -> footnote.upTo(step).stream())
                .toList();
    }
}
