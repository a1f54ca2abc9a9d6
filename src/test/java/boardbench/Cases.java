package boardbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Words;
import boardbench.board.text.Sink;
import boardbench.board.text.Text;
import boardbench.document.Answers;
import boardbench.document.BoardFile;
import boardbench.document.Document;
import boardbench.document.Reader;
import boardbench.document.Reading;
import boardbench.puzzle.Format;
import boardbench.puzzle.Puzzle;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;

/** Short ways for tests to write inputs and to read what becomes of them. A slash stands for a line break. */
public final class Cases {
    private Cases() {}

    public static String lines(String rows) {
        return rows.replaceAll(" ?/ ?", "\n") + "\n";
    }

    public static <B> Reading<B> read(Puzzle<B> puzzle, byte[] bytes) throws BadInputException {
        return Reader.plain(puzzle).read(Text.decode(bytes));
    }

    public static <B> Reading<B> read(Puzzle<B> puzzle, String text) throws BadInputException {
        return read(puzzle, text.getBytes(UTF_8));
    }

    public static <B> B board(Puzzle<B> puzzle, String rows) throws BadInputException {
        return read(puzzle, lines(rows)).document().board();
    }

    public static <B> String answer(Reading<B> reading) {
        return Sink.text(
                Sink.Separator.SPACE,
                out -> Answers.write(reading.format(), reading.boards(), Budget.unlimited(), out));
    }

    public static <B> String answer(Format<B> format, B board) {
        return Sink.text(Sink.Separator.SPACE, format.solve(board, Budget.unlimited())::write);
    }

    public static String answer(Puzzle<?> puzzle, String text) throws BadInputException {
        return answer(read(puzzle, text));
    }

    /** The message with which an input is refused. */
    public static String refusal(Puzzle<?> puzzle, String text) {
        BadInputException refused = Assertions.assertThrows(BadInputException.class, () -> read(puzzle, text));
        return Words.of(refused.problem().in("input"));
    }

    public static String boardFile(Document<?> document) {
        return Sink.text(Sink.Separator.SPACE, out -> BoardFile.write(document, out));
    }

    public static Puzzle<?> puzzle(String id) {
        return Puzzles.ALL.stream()
                .filter(puzzle -> puzzle.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static int[][] numbers(String grid) {
        return grid.lines()
                .map(row -> Stream.of(row.strip().split(" +"))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
    }

    public static String text(int[][] grid) {
        return Stream.of(grid)
                .map(row -> IntStream.of(row).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining());
    }
}
