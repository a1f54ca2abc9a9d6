package boardbench.tromino;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Fields;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.board.text.Titles;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.util.List;

/** The plain form: a side and a hole in, the grid of piece numbers out. */
final class FloorFormat implements Format<Floor> {
    private static final Message BOARD = Message.of("tromino.read.board");
    private static final Message ROW = Message.of("tromino.read.row");
    private static final Message COLUMN = Message.of("tromino.read.column");

    @Override
    public String id() {
        return "plain";
    }

    @Override
    public List<Floor> read(Lines in) throws BadInputException {
        in.skipTitles(Titles.PROSE, BOARD);
        Fields fields = new Fields(in);
        int side = side(fields.next(BOARD), fields.field());
        int row = fields.integer(0, side - 1, ROW);
        Floor floor = new Floor(side, new Cell(row, fields.integer(0, side - 1, COLUMN)));
        fields.end();
        return List.of(floor);
    }

    static int side(Line line, int field) throws BadInputException {
        int side = line.integer(field, 1, Floor.LONGEST_SIDE, Message.of("tromino.read.side"));
        if (Integer.bitCount(side) != 1) {
            throw line.expected(field, Message.of("tromino.read.power"));
        }
        return side;
    }

    static Cell hole(Line line, int side) throws BadInputException {
        return new Cell(line.integer(1, 0, side - 1, ROW), line.integer(2, 0, side - 1, COLUMN));
    }

    @Override
    public void write(List<Floor> boards, Sink out) throws IOException {
        for (Floor floor : boards) {
            out.field(floor.side()).endLine();
            out.field(floor.hole().row()).field(floor.hole().column()).endLine();
        }
    }

    @Override
    public Solution solve(Floor board, Budget budget) {
        return new Tiled(new Recursion(board, Recursion.ANTICLOCKWISE));
    }

    private record Tiled(Recursion recursion) implements Solution {
        @Override
        public Verdict verdict() {
            return Verdict.solved(
                    Message.of("tromino.verdict.tiled", recursion.pieces()),
                    Message.of("tromino.verdict.tiled.detail", recursion.root().level()));
        }

        @Override
        public void write(Sink out) throws IOException {
            int[] numbers = new int[recursion.root().side()];
            for (int row = 0; row < numbers.length; row++) {
                recursion.fillRow(row, numbers);
                for (int number : numbers) {
                    out.field(number);
                }
                out.endLine();
            }
        }

        @Override
        public Trace trace(Choices view) {
            return new RecursionTrace(recursion, view);
        }
    }
}
