package boardbench.tromino;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Format;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import boardbench.tromino.view.Looks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tromino puzzle. */
public final class Tromino implements Puzzle<Floor> {
    @Override
    public String id() {
        return "tromino";
    }

    @Override
    public List<Format<Floor>> formats() {
        List<Format<Floor>> formats = new ArrayList<>();
        for (Dialect dialect : Dialect.values()) {
            formats.add(FloorFormat.of(dialect));
        }
        return formats;
    }

    @Override
    public Floor blank() {
        return new Floor(8, 8, new Cell(0, 0));
    }

    @Override
    public List<String> examples() {
        return List.of("side16", "sample", "side8", "side4096", "rectangle", "five");
    }

    @Override
    public List<Option> viewOptions() {
        return List.of(Looks.SHOW, Looks.COLOUR, Looks.WALK, Looks.NUMBERS);
    }

    @Override
    public Analyst<Floor> analyst() {
        return new FloorAnalyst();
    }

    @Override
    public Judge<Floor> judge() {
        return new FloorJudge();
    }

    @Override
    public Generator<Floor> generator() {
        return new FloorGenerator();
    }

    @Override
    public void store(Floor board, Sink out) throws IOException {
        out.field("size").field(board.rows()).field(board.columns()).endLine();
        Cell hole = board.hole();
        if (hole != null) {
            out.field("hole").field(hole.row()).field(hole.column()).endLine();
        }
        for (Piece piece : board.laid()) {
            TilingWriter.writePiece(piece, 0, out.field("piece"));
        }
    }

    @Override
    public Floor load(Lines in) throws BadInputException {
        return FloorReader.load(in);
    }

    @Override
    public long bytesBeyond(Floor board, Floor other) {
        return 80 + 4L * board.laid().size();
    }

    /** A board's tiling as the plain format numbers it, if it has one. */
    public static Optional<Tiling> tile(Floor floor) {
        return Tiled.of(floor, FloorFormat.of(Dialect.PLAIN), Budget.unlimited())
                .tiling();
    }
}
