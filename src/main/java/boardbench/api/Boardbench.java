package boardbench.api;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.board.Words;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import boardbench.document.Answers;
import boardbench.document.Reader;
import boardbench.go.Go;
import boardbench.go.Numbering;
import boardbench.latin.Latin;
import boardbench.latin.Notation;
import boardbench.latin.Square;
import boardbench.latin.solve.Outcome;
import boardbench.latin.solve.Solver;
import boardbench.match3.Elimination;
import boardbench.match3.Match3;
import boardbench.match3.Tiles;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.Verdict;
import boardbench.tromino.Floor;
import boardbench.tromino.Tromino;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The four puzzles on plain arrays and texts. A bad input is an {@link IllegalArgumentException} that names its cause. */
public final class Boardbench {
    private Boardbench() {}

    /**
     * What {@code boardbench solve PUZZLE --format FORMAT} prints for an input; nothing if a board has no answer.
     *
     * @throws TimeoutException if that was not decided within the limit
     */
    public static Optional<String> solve(String puzzle, String format, String input, Duration limit)
            throws TimeoutException {
        Puzzle<?> named = Stream.<Puzzle<?>>of(new Match3(), new Latin(), new Tromino(), new Go())
                .filter(each -> each.id().equals(puzzle))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no puzzle is called " + puzzle));
        return answer(named, format, input, Budget.of(limit));
    }

    private static <B> Optional<String> answer(Puzzle<B> puzzle, String name, String input, Budget budget)
            throws TimeoutException {
        Format<B> format = puzzle.format(name)
                .orElseThrow(() -> new IllegalArgumentException(puzzle.id() + " has no format " + name));
        List<B> boards = read(new Reader<>(puzzle, format), input);
        List<Answers.Unanswered> left = new ArrayList<>();
        String answer = Sink.text(Sink.Separator.SPACE, out -> left.addAll(Answers.write(format, boards, budget, out)));
        if (!left.isEmpty() && left.stream().allMatch(board -> board.verdict().kind() == Verdict.Kind.UNDECIDED)) {
            throw new TimeoutException();
        }
        return Optional.of(answer).filter(whole -> left.isEmpty());
    }

    /** A match-3 board after one elimination. Colours are 1 to 9,999, an empty cell is 0 and a gap is -1. */
    public static int[][] eliminate(int[][] tiles) {
        return new Elimination(new Tiles(grid(tiles, Tiles.GAP, Tiles.MOST_COLOURS)))
                .after()
                .grid()
                .toArray();
    }

    /**
     * A completion of a Latin square of symbols from 1, in which a blank is 0; nothing if there is none.
     *
     * @throws TimeoutException if that was not decided within the limit
     */
    public static Optional<int[][]> complete(int[][] square, Duration limit) throws TimeoutException {
        Square givens = new Square(grid(square, Square.BLANK, square.length), Notation.NUMBERS);
        Outcome outcome = givens.clashes().isEmpty() ? Solver.complete(givens.grid(), Budget.of(limit)) : Outcome.NONE;
        if (!outcome.isDecided()) {
            throw new TimeoutException();
        }
        return Optional.ofNullable(outcome.completion()).map(Grid::toArray);
    }

    /** The piece numbers of a tromino tiling around a hole, which is 0; nothing if there is none. */
    public static Optional<int[][]> tile(int rows, int columns, int holeRow, int holeColumn) {
        return Tromino.tile(new Floor(rows, columns, new Cell(holeRow, holeColumn)))
                .map(tiling -> {
                    int[][] numbers = new int[rows][columns];
                    IntStream.range(0, rows).forEach(row -> tiling.fillRow(row, numbers[row]));
                    return numbers;
                });
    }

    /** For each point that the first game of a record plays more than once, the numbers of those moves. */
    public static List<List<Integer>> repeats(String record) {
        return read(Reader.plain(new Go()), record).stream()
                .limit(1)
                .flatMap(game -> new Numbering(game.mainLine()).repeats().stream())
                .map(Numbering.Repeat::moves)
                .toList();
    }

    private static <B> List<B> read(Reader<B> reader, String input) {
        try {
            return reader.read(Text.of(input)).boards();
        } catch (BadInputException e) {
            throw new IllegalArgumentException(Words.of(e.problem().located()), e);
        }
    }

    private static Grid grid(int[][] cells, int least, int most) {
        if (Stream.of(cells).flatMapToInt(IntStream::of).anyMatch(value -> value < least || value > most)) {
            throw new IllegalArgumentException("a cell is not from " + least + " to " + most);
        }
        return Grid.owning(Stream.of(cells).map(int[]::clone).toArray(int[][]::new));
    }
}
