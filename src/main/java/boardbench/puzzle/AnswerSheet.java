package boardbench.puzzle;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.draw.Argb;
import boardbench.draw.Axes;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Style;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * An answer laid out on its board, with the wrong cells marked.
 *
 * @param values what the answer has in each cell; nothing where it ended early
 * @param tinted whether equal values are coloured alike, as the pieces of a tiling are
 */
public record AnswerSheet(Size size, Axes names, Function<Cell, String> values, Set<Cell> wrong, boolean tinted)
        implements Picture {
    /** Reads a grid of values and compares it with the right ones, noting the first fault. */
    public static AnswerSheet compare(
            Values answer, Size size, Axes names, Function<Cell, String> right, List<Message> faults) {
        String[] found = new String[size.rows() * size.columns()];
        Set<Cell> wrong = new LinkedHashSet<>();
        for (int i = 0; i < found.length; i++) {
            Cell cell = new Cell(i / size.columns(), i % size.columns());
            found[i] = answer.next();
            if (!found[i].equals(right.apply(cell)) && wrong.add(cell) && faults.isEmpty()) {
                faults.add(Values.mismatch(names.name(cell), right.apply(cell), found[i]));
            }
        }
        return new AnswerSheet(size, names, cell -> found[cell.row() * size.columns() + cell.column()], wrong, false);
    }

    /** The first wrong cell, or else the first of all. */
    public Cell firstFault() {
        return wrong.isEmpty() ? new Cell(0, 0) : wrong.iterator().next();
    }

    /** The part around a cell that is at most {@code side} cells each way. */
    public AnswerSheet around(Cell middle, int side) {
        Size part = new Size(Math.min(side, rows()), Math.min(side, columns()));
        Cell corner = new Cell(middle.row() - side / 2, middle.column() - side / 2)
                .clamped(rows() - part.rows() + 1, columns() - part.columns() + 1);
        Axes shifted = new Axes() {
            @Override
            public String row(int row) {
                return names.row(corner.row() + row);
            }

            @Override
            public String column(int column) {
                return names.column(corner.column() + column);
            }
        };
        Set<Cell> inside = wrong.stream()
                .map(cell -> new Cell(cell.row() - corner.row(), cell.column() - corner.column()))
                .filter(cell -> cell.isWithin(part.rows(), part.columns()))
                .collect(Collectors.toSet());
        return new AnswerSheet(
                part,
                shifted,
                cell -> values.apply(new Cell(corner.row() + cell.row(), corner.column() + cell.column())),
                inside,
                tinted);
    }

    @Override
    public int rows() {
        return size.rows();
    }

    @Override
    public int columns() {
        return size.columns();
    }

    @Override
    public Axes axes() {
        return names;
    }

    @Override
    public void paint(Pen pen) {
        int paper = pen.colour(Ink.PAPER);
        pen.visible().forEach((row, column) -> {
            Cell cell = new Cell(row, column);
            String value = values.apply(cell);
            int tint = tinted
                    ? Argb.mix(
                            paper, pen.colour(Ink.SERIES.get(Math.floorMod(value.hashCode(), Ink.SERIES.size()))), 0.3)
                    : paper;
            pen.cell(row, column, 0, 0, Style.fill(wrong.contains(cell) ? pen.colour(Ink.DANGER_WASH) : tint));
            if (wrong.contains(cell)) {
                pen.cell(row, column, 0.07, 0.1, Style.stroke(pen.colour(Ink.DANGER), 2));
            }
            if (!value.isEmpty()) {
                pen.text(
                        value.length() > 8 ? "…" : value,
                        column + 0.5,
                        row + 0.5,
                        0.46,
                        0.92,
                        pen.colour(wrong.contains(cell) ? Ink.DANGER : value.equals("0") ? Ink.MUTED : Ink.TEXT),
                        !value.equals("0"));
            }
        });
        pen.grid(pen.colour(Ink.FAINT_LINE));
        pen.frame(0, 0, columns(), rows(), pen.colour(Ink.LINE), 1);
    }
}
