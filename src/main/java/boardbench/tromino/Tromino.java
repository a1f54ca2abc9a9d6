package boardbench.tromino;

import boardbench.board.BadInputException;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.puzzle.Format;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.util.List;

/** The tromino puzzle. */
public final class Tromino implements Puzzle<Floor> {
    /** Whether pieces show their numbers where they fit. */
    public static final Option.Flag NUMBERS = new Option.Flag("tromino.option.numbers", true);

    private final List<Format<Floor>> formats = List.of(new FloorFormat());

    @Override
    public String id() {
        return "tromino";
    }

    @Override
    public List<Format<Floor>> formats() {
        return formats;
    }

    @Override
    public Floor blank() {
        return new Floor(8, new Cell(0, 0));
    }

    @Override
    public List<String> examples() {
        return List.of("side16", "sample", "side8", "side4096");
    }

    @Override
    public List<Option> viewOptions() {
        return List.of(NUMBERS);
    }

    @Override
    public void store(Floor board, Sink out) throws IOException {
        out.field("size").field(board.side()).field(board.side()).endLine();
        out.field("hole").field(board.hole().row()).field(board.hole().column()).endLine();
    }

    @Override
    public Floor load(Lines in) throws BadInputException {
        Line size = in.next("size", 2);
        int side = FloorFormat.side(size, 1);
        size.integer(2, side, side, Message.of("tromino.read.side"));
        return new Floor(side, FloorFormat.hole(in.next("hole", 2), side));
    }

    @Override
    public long bytesBeyond(Floor board, Floor other) {
        return 48;
    }
}
