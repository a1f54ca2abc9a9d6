package boardbench.puzzle.trace;

import boardbench.core.Cell;

/**
 * A change to a cell, which may lie outside the board. A value is empty if the cell has not been initialised.
 *
 * @param array the array's name, or an empty string if the value was printed
 */
public record BoardWrite(int step, String array, Cell cell, String before, String value) {
    /** Whether a value stands for nothing: it is 0, or not initialised. */
    public static boolean isBlank(String value) {
        return value.isEmpty() || value.equals("0");
    }

    /** A value as a number, or 0 if it is not one. */
    public static int number(String value) {
        return value.matches("-?\\d{1,9}") ? Integer.parseInt(value) : 0;
    }

    /** Whether a line has changed what the cell stands for, as opposed to creating or initialising an empty cell. */
    public boolean isChange() {
        return step > 0 && (array.isEmpty() || !(isBlank(before) && isBlank(value)));
    }
}
