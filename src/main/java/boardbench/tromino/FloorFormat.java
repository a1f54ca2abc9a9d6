package boardbench.tromino;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.draw.Axes;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Option;
import boardbench.puzzle.Solution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A judge's form of the question, with the options in which judges differ. */
record FloorFormat(Dialect dialect, Choices choices) implements Format<Floor> {
    static final Option.Pick ORDER = Option.pick(
            "tromino.option.order",
            "1342",
            "1234",
            "2134",
            "1243",
            "1324",
            "1423",
            "1432",
            "2143",
            "2314",
            "2341",
            "2413",
            "2431",
            "3124",
            "3142",
            "3214",
            "3241",
            "3412",
            "3421",
            "4123",
            "4132",
            "4213",
            "4231",
            "4312",
            "4321");
    static final Option.Pick HOLE = Option.pick("tromino.option.hole", "0", "-1", "X", "#", "*", ".");
    static final Option.Pick FROM = Option.pick("tromino.option.from", "0", "1");
    static final Option.Whole WIDTH = new Option.Whole("tromino.option.width", 0, 16, 0);

    static FloorFormat of(Dialect dialect) {
        return new FloorFormat(dialect, dialect.choices());
    }

    @Override
    public String id() {
        return dialect.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<Option> options() {
        return List.of(ORDER, HOLE, FROM, WIDTH);
    }

    @Override
    public FloorFormat with(Choices changed) {
        return new FloorFormat(dialect, choices.and(changed));
    }

    List<Quadrant> order() {
        List<Quadrant> order = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            order.add(Quadrant.at(choices.get(ORDER).charAt(i) - '1'));
        }
        return order;
    }

    /** The number of the first row and column. */
    int from() {
        return choices.number(FROM);
    }

    Axes axes(Floor floor) {
        return dialect == Dialect.BAEKJOON ? new Cartesian(floor.rows(), from()) : Axes.countingFrom(from());
    }

    @Override
    public List<Floor> read(Lines in) throws BadInputException {
        return List.of(FloorReader.read(in, this));
    }

    @Override
    public void requireWritable(Floor board) throws BadInputException {
        if (dialect != Dialect.PLAIN && !board.isClassic()) {
            throw new BadInputException(Message.of("tromino.write.classic", id()));
        }
    }

    @Override
    public void write(List<Floor> boards, Sink out) throws IOException {
        for (Floor floor : boards) {
            Cell hole = floor.hole();
            out.field(dialect.givesExponent() ? Integer.numberOfTrailingZeros(floor.rows()) : floor.rows());
            if (hole == null || floor.rows() != floor.columns()) {
                out.field(floor.columns());
            }
            out.endLine();
            if (hole != null && dialect == Dialect.BAEKJOON) {
                out.field(from() + hole.column())
                        .field(from() + floor.rows() - 1 - hole.row())
                        .endLine();
            } else if (hole != null) {
                out.field(from() + hole.row()).field(from() + hole.column()).endLine();
            }
        }
    }

    @Override
    public Solution solve(Floor board, Budget budget) {
        return Tiled.of(board, this, budget);
    }

    /** Columns are x, and rows are y from the bottom. */
    private record Cartesian(int rows, int from) implements Axes {
        @Override
        public String row(int row) {
            return Integer.toString(from + rows - 1 - row);
        }

        @Override
        public String column(int column) {
            return Integer.toString(from + column);
        }

        @Override
        public Message name(Cell cell) {
            return Message.of("board.point", column(cell.column()), row(cell.row()));
        }
    }
}
