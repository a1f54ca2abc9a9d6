package boardbench.match3;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.util.List;

/** The form of CCF CSP 201512-2: a size and the rows in, the board after one elimination out. */
final class PlainFormat implements Format<Tiles> {
    @Override
    public String id() {
        return "plain";
    }

    @Override
    public List<Tiles> read(Lines in) throws BadInputException {
        return List.of(TilesReader.read(in));
    }

    @Override
    public void write(List<Tiles> boards, Sink out) throws IOException {
        for (Tiles tiles : boards) {
            out.field(tiles.rows()).field(tiles.columns()).endLine();
            writeRows(tiles, out);
        }
    }

    @Override
    public Solution solve(Tiles board, Budget budget) {
        return new Cleared(new Elimination(board));
    }

    static void writeRows(Tiles tiles, Sink out) throws IOException {
        for (int row = 0; row < tiles.rows(); row++) {
            for (int column = 0; column < tiles.columns(); column++) {
                int content = tiles.at(row, column);
                if (content == Tiles.GAP) {
                    out.field("#");
                } else {
                    out.field(content);
                }
            }
            out.endLine();
        }
    }

    private record Cleared(Elimination elimination) implements Solution {
        @Override
        public Verdict verdict() {
            return elimination.cleared() == 0
                    ? Verdict.solved(Message.of("match3.verdict.still"), Message.of("match3.verdict.still.detail"))
                    : Verdict.solved(
                            Message.of("match3.verdict.cleared", elimination.cleared()),
                            Message.of("match3.verdict.cleared.detail", elimination.runCount()));
        }

        @Override
        public void write(Sink out) throws IOException {
            writeRows(elimination.after(), out);
        }

        @Override
        public Trace trace(Choices view) {
            return new EliminationTrace(elimination);
        }
    }
}
