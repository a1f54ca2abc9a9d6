package boardbench.go.view;

import boardbench.core.Cell;
import boardbench.core.CellRange;
import boardbench.core.Size;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.option.OptionValues;

/**
 * Names the rows, columns and points in an area of the board. Rows count from 1 at the bottom.
 *
 * @param letters true to name columns by letters without I, as in books; false to number them like the judge's x
 */
public record GoCoordinates(Size size, CellRange area, boolean letters, boolean onAllSides) implements AxisLabels {
    private static final String COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

    public GoCoordinates(Size size, CellRange area, boolean letters) {
        this(size, area, letters, false);
    }

    public static GoCoordinates of(Size size, OptionValues view) {
        return new GoCoordinates(
                size,
                FigureCropper.whole(size),
                view.is(FigureOptions.COORDINATES, FigureOptions.Coordinates.LETTERS),
                view.get(FigureOptions.FOUR_SIDES));
    }

    public GoCoordinates within(CellRange part) {
        return new GoCoordinates(size, part, letters, onAllSides);
    }

    @Override
    public String row(int row) {
        return Integer.toString(size.rows() - area.top() - row);
    }

    @Override
    public String column(int column) {
        return letters ? letterName(area.left() + column, COLUMNS) : Integer.toString(area.left() + column + 1);
    }

    @Override
    public Message name(Cell cell) {
        return Message.of(letters ? "go.point" : "core.point", column(cell.column()), row(cell.row()));
    }

    /** Returns the name at a zero-based index in the sequence A, B, …, Z, AA, AB and so on. */
    static String letterName(int index, String alphabet) {
        return (index < alphabet.length() ? "" : letterName(index / alphabet.length() - 1, alphabet))
                + alphabet.charAt(index % alphabet.length());
    }
}
