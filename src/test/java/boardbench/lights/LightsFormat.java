package boardbench.lights;

import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.text.TokenReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A board is its numbers of rows and columns, and then its cells. */
enum LightsFormat implements JudgeFormat<Grid> {
    PLAIN;

    private static final int MAX_SIDE = 50;

    @Override
    public String id() {
        return "plain";
    }

    @Override
    public List<Grid> read(LineReader in) throws BadInputException {
        List<Grid> boards = new ArrayList<>();
        do {
            in.addBoard(boards, readBoard(in));
        } while (in.peek() != null);
        return boards;
    }

    static Grid readBoard(LineReader in) throws BadInputException {
        TokenReader tokens = new TokenReader(in);
        Message side = Message.of("lights.read.side");
        int[][] cells = new int[tokens.integer(1, MAX_SIDE, side)][tokens.integer(1, MAX_SIDE, side)];
        for (int[] row : cells) {
            for (int column = 0; column < row.length; column++) {
                row[column] = tokens.integer(0, 1, Message.of("lights.read.light"));
            }
        }
        return Grid.wrap(cells);
    }

    @Override
    public void write(List<Grid> boards, FieldWriter out) throws IOException {
        for (Grid board : boards) {
            out.field(board.rows()).field(board.columns()).endLine();
            for (int[] row : board.toArray()) {
                for (int light : row) {
                    out.field(light);
                }
                out.endLine();
            }
        }
    }
}
