package boardbench.latin;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.puzzle.Format;
import boardbench.puzzle.Solution;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The forms of a Latin input. All read the same; they differ in what they write. */
enum SquareFormat implements Format<Square> {
    PLAIN,
    /** Codeforces 1915B, whose input always starts with a count. */
    CODEFORCES,
    /** The answer is the whole square, even for a single {@code ?}. */
    GRID;

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<Square> read(Lines in) throws BadInputException {
        return SquareReader.read(in);
    }

    @Override
    public void write(List<Square> boards, Sink out) throws IOException {
        if (boards.size() > 1 || this == CODEFORCES) {
            out.field(boards.size()).endLine();
        }
        for (Square square : boards) {
            writeRows(square, square.notation().compact() && out.separator() != Sink.Separator.COMMA, out);
        }
    }

    @Override
    public Solution solve(Square board, Budget budget) {
        return Completion.of(board, this == GRID, budget);
    }

    @Override
    public Solution explain(Square board, Budget budget) {
        return Completion.explained(board, this == GRID, budget);
    }

    @Override
    public Solution live(Square board, Budget budget) {
        return Completion.live(board, this == GRID, budget);
    }

    static void writeRows(Square square, boolean compact, Sink out) throws IOException {
        for (int row = 0; row < square.order(); row++) {
            StringBuilder word = new StringBuilder();
            for (int column = 0; column < square.order(); column++) {
                word.append(square.name(square.at(row, column)));
                if (!compact || column == square.order() - 1) {
                    out.field(word.toString());
                    word.setLength(0);
                }
            }
            out.endLine();
        }
    }
}
