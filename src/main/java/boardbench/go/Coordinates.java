package boardbench.go;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Axes;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Option;

/** The two ways of naming a point. Both count rows from 1 at the bottom. */
public enum Coordinates implements Axes {
    /** Columns are lettered without I, as in books. */
    LETTERS,
    /** Columns are the judge's x, from 1. */
    NUMBERS;

    public static final Option.Pick OPTION = Option.pick("go.option.coordinates", "letters", "numbers");

    private static final String COLUMNS = "ABCDEFGHJKLMNOPQRST";

    public static Coordinates of(Choices view) {
        return view.is(OPTION, "numbers") ? NUMBERS : LETTERS;
    }

    @Override
    public String row(int row) {
        return Integer.toString(Game.SIZE - row);
    }

    @Override
    public String column(int column) {
        return this == LETTERS ? COLUMNS.substring(column, column + 1) : Integer.toString(column + 1);
    }

    @Override
    public Message name(Cell point) {
        return Message.of(
                this == LETTERS ? "go.point.letters" : "go.point.numbers", column(point.column()), row(point.row()));
    }
}
