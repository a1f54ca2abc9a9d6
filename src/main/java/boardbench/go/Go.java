package boardbench.go;

import boardbench.board.BadInputException;
import boardbench.board.text.Fields;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Format;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Summary;
import java.io.IOException;
import java.util.List;

/** The Go move-numbering puzzle. */
public final class Go implements Puzzle<Game> {
    @Override
    public String id() {
        return "go";
    }

    @Override
    public List<Format<Game>> formats() {
        return List.of(GameFormat.values());
    }

    @Override
    public Game blank() {
        return Game.EMPTY;
    }

    @Override
    public List<String> examples() {
        return List.of("game", "sample1", "sample2", "batch");
    }

    @Override
    public boolean comesInBatches() {
        return true;
    }

    @Override
    public List<Option> viewOptions() {
        return List.of(Coordinates.OPTION);
    }

    @Override
    public void store(Game board, Sink out) throws IOException {
        out.field("moves").field(board.moves()).endLine();
        GameFormat.writeMoves(board, out);
    }

    @Override
    public Game load(Lines in) throws BadInputException {
        Line line = in.next("moves", 1);
        return GameFormat.moves(new Fields(in), GameFormat.count(line, 1), line);
    }

    @Override
    public long bytesBeyond(Game board, Game other) {
        return 32 + 2L * board.moves();
    }

    @Override
    public Analyst<Game> analyst() {
        return new Summary<>();
    }
}
