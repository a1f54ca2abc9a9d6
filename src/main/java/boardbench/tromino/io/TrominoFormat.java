package boardbench.tromino.io;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A judge's form of the question, with the options in which judges differ. */
public record TrominoFormat(OnlineJudge dialect, OptionValues optionValues) implements JudgeFormat<TrominoBoard> {
    public static final Option.Choice ORDER = Option.choice(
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
    public static final Option.Choice HOLE = Option.choice("tromino.option.hole", "0", "-1", "X", "#", "*", ".");
    static final Option.Choice FROM = Option.choice("tromino.option.from", "0", "1");
    static final Option.Int WIDTH = new Option.Int("tromino.option.width", 0, 16, 0);

    public static TrominoFormat of(OnlineJudge dialect) {
        return new TrominoFormat(dialect, dialect.optionValues());
    }

    /** The tromino format with the id and the option values of {@code format}. */
    public static TrominoFormat from(JudgeFormat<TrominoBoard> format) {
        return new TrominoFormat(OnlineJudge.valueOf(format.id().toUpperCase(Locale.ROOT)), format.optionValues());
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
    public TrominoFormat withOptions(OptionValues changed) {
        return new TrominoFormat(dialect, optionValues.overriddenBy(changed));
    }

    public List<Quadrant> order() {
        List<Quadrant> order = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            order.add(Quadrant.at(optionValues.get(ORDER).charAt(i) - '1'));
        }
        return order;
    }

    /** The number of the first row and column. */
    public int from() {
        return optionValues.number(FROM);
    }

    public AxisLabels axes(TrominoBoard board) {
        return dialect == OnlineJudge.BAEKJOON ? new Cartesian(board.rows(), from()) : AxisLabels.countingFrom(from());
    }

    @Override
    public List<TrominoBoard> read(LineReader in) throws BadInputException {
        return List.of(TrominoReader.read(in, this));
    }

    @Override
    public void requireWritable(TrominoBoard board) throws BadInputException {
        if (dialect != OnlineJudge.PLAIN && !board.isClassic()) {
            throw new BadInputException(Message.of("tromino.write.classic", id()));
        }
    }

    @Override
    public void write(List<TrominoBoard> boards, FieldWriter out) throws IOException {
        for (TrominoBoard board : boards) {
            Cell hole = board.hole();
            out.field(dialect.givesExponent() ? Integer.numberOfTrailingZeros(board.rows()) : board.rows());
            if (hole == null || board.rows() != board.columns()) {
                out.field(board.columns());
            }
            out.endLine();
            if (hole != null && dialect == OnlineJudge.BAEKJOON) {
                out.field(from() + hole.column())
                        .field(from() + board.rows() - 1 - hole.row())
                        .endLine();
            } else if (hole != null) {
                out.field(from() + hole.row()).field(from() + hole.column()).endLine();
            }
        }
    }

    /** Columns are x, and rows are y from the bottom. */
    private record Cartesian(int rows, int from) implements AxisLabels {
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
            return Message.of("core.point", column(cell.column()), row(cell.row()));
        }
    }
}
