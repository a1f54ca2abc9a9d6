package boardbench.match3;

import boardbench.board.BadInputException;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.draw.Ink;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Format;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.util.List;

/** The match-3 puzzle. */
public final class Match3 implements Puzzle<Tiles> {
    public static final Option.Flag CASCADE = new Option.Flag("match3.option.cascade", false);
    public static final Option.Flag REFILL = new Option.Flag("match3.option.refill", false);
    public static final Option.Whole REFILL_SEED =
            new Option.Whole("match3.option.refill-seed", 0, Integer.MAX_VALUE, 1);

    /** The ink of a colour. Past nine the inks repeat, and the tiles' numbers tell them apart. */
    public static Ink ink(int colour) {
        return Ink.SERIES.get((colour - 1) % Ink.SERIES.size());
    }

    @Override
    public String id() {
        return "match3";
    }

    @Override
    public List<Format<Tiles>> formats() {
        return List.of(TilesFormat.PLAIN, TilesFormat.LEETCODE);
    }

    @Override
    public Tiles blank() {
        return Tiles.empty(7, 8);
    }

    @Override
    public List<String> examples() {
        return List.of("cross", "sample1", "sample2", "gaps", "chain");
    }

    @Override
    public void store(Tiles board, Sink out) throws IOException {
        out.field("size").field(board.rows()).field(board.columns()).endLine();
        TilesFormat.writeRows(board, out);
    }

    @Override
    public Tiles load(Lines in) throws BadInputException {
        return TilesReader.sized(in.next("size", 2), 1, in);
    }

    @Override
    public long bytesBeyond(Tiles board, Tiles other) {
        return board.grid().bytesBeyond(other.grid());
    }

    @Override
    public Analyst<Tiles> analyst() {
        return new TilesAnalyst();
    }

    @Override
    public Judge<Tiles> judge() {
        return new TilesJudge();
    }

    @Override
    public Generator<Tiles> generator() {
        return new Dealer();
    }
}
