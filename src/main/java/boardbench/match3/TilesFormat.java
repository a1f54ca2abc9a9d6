package boardbench.match3;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
import boardbench.puzzle.Option;
import boardbench.puzzle.Solution;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;

/** A judge's form of the question. Each also reads the other's boards, since what they look like leaves no doubt. */
record TilesFormat(boolean leetcode, Choices choices) implements Format<Tiles> {
    /** CCF CSP 201512-2: a size and the rows in, the board after one elimination out. */
    static final TilesFormat PLAIN = new TilesFormat(false, Choices.DEFAULTS);

    /** LeetCode 723: nested lists in, and the still board out. */
    static final TilesFormat LEETCODE = new TilesFormat(true, Choices.DEFAULTS.with(Match3.CASCADE, true));

    @Override
    public String id() {
        return leetcode ? "leetcode" : "plain";
    }

    @Override
    public List<Option> options() {
        return List.of(Match3.CASCADE, Match3.REFILL, Match3.REFILL_SEED);
    }

    @Override
    public TilesFormat with(Choices changed) {
        return new TilesFormat(leetcode, choices.and(changed));
    }

    @Override
    public List<Tiles> read(Lines in) throws BadInputException {
        return List.of(ListReader.isOne(in.text()) ? ListReader.read(in.text()) : TilesReader.read(in));
    }

    @Override
    public void write(List<Tiles> boards, Sink out) throws IOException {
        for (Tiles tiles : boards) {
            if (!leetcode || out.separator() == Sink.Separator.COMMA) {
                out.field(tiles.rows()).field(tiles.columns()).endLine();
            }
            writeBoard(tiles, out);
        }
    }

    void writeBoard(Tiles tiles, Sink out) throws IOException {
        if (!leetcode || out.separator() == Sink.Separator.COMMA) {
            writeRows(tiles, out);
            return;
        }
        StringBuilder lists = new StringBuilder("[");
        for (int row = 0; row < tiles.rows(); row++) {
            for (int column = 0; column < tiles.columns(); column++) {
                lists.append(column > 0 ? "," : row > 0 ? ",[" : "[")
                        .append(tiles.at(row, column) == Tiles.GAP ? "\"#\"" : Integer.toString(tiles.at(row, column)));
            }
            lists.append(']');
        }
        out.field(lists.append(']').toString()).endLine();
    }

    static void writeRows(Tiles tiles, Sink out) throws IOException {
        for (int row = 0; row < tiles.rows(); row++) {
            for (int column = 0; column < tiles.columns(); column++) {
                if (tiles.at(row, column) == Tiles.GAP) {
                    out.field("#");
                } else {
                    out.field(tiles.at(row, column));
                }
            }
            out.endLine();
        }
    }

    /** A refill only makes sense in a cascade, so asking for one asks for both. */
    boolean cascades() {
        return choices.isOn(Match3.CASCADE) || choices.isOn(Match3.REFILL);
    }

    @Override
    public Solution solve(Tiles board, Budget budget) {
        OptionalInt seed =
                choices.isOn(Match3.REFILL) ? OptionalInt.of(choices.number(Match3.REFILL_SEED)) : OptionalInt.empty();
        return new Cleared(this, new Elimination(board), cascades() ? new Cascade(board, seed, budget) : null);
    }
}
