package boardbench.go;

import boardbench.board.BadInputException;
import boardbench.board.Cell;
import boardbench.board.text.Fields;
import boardbench.board.text.Line;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import boardbench.go.book.GameBook;
import boardbench.go.figure.FigureOptions;
import boardbench.go.files.GameFiles;
import boardbench.go.record.Game;
import boardbench.puzzle.Analyst;
import boardbench.puzzle.Archive;
import boardbench.puzzle.Book;
import boardbench.puzzle.Format;
import boardbench.puzzle.Generator;
import boardbench.puzzle.Judge;
import boardbench.puzzle.Option;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The Go move-numbering puzzle. */
public final class Go implements Puzzle<Game> {
    private static final long BYTES_TO_A_NODE = 56;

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
        return FigureOptions.ALL;
    }

    @Override
    public Analyst<Game> analyst() {
        return new GameAnalyst();
    }

    @Override
    public Judge<Game> judge() {
        return new GameJudge();
    }

    @Override
    public Generator<Game> generator() {
        return new GameGenerator();
    }

    @Override
    public Optional<Archive<Game>> archive() {
        return Optional.of(new GameFiles());
    }

    @Override
    public Optional<Book<Game>> book() {
        return Optional.of(new GameBook());
    }

    /** A game that is no more than a judge's input is stored as one, and any other as SGF. */
    @Override
    public void store(Game board, Sink out) throws IOException {
        Optional<List<Cell>> points =
                board.judgesMoves().filter(all -> Game.of(all).equals(board));
        if (points.isPresent()) {
            GameFormat.writeMoves(points.get(), out.field("moves"));
        } else {
            GameFiles.store(board, out);
        }
    }

    @Override
    public Game load(Lines in) throws BadInputException {
        if (!in.nextIs("moves")) {
            return GameFiles.load(in);
        }
        Line line = in.next("moves", 1);
        return GameFormat.moves(new Fields(in), GameFormat.count(line, 1), line);
    }

    @Override
    public long bytesBeyond(Game board, Game other) {
        return BYTES_TO_A_NODE
                * (other.copied()
                        + Math.max(0, board.root().size() - other.root().size()));
    }
}
