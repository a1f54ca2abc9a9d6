package boardbench.tromino.grading;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.Cell;
import boardbench.grading.trace.RecordedProgram;
import boardbench.i18n.Messages;
import boardbench.puzzle.trace.ProgramTrace;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilingFaultFinderTest {
    /** Each write is on a line of its own, and is given as the row, the column and the label. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            011 101 111 012 | Line 4 overwrites piece 1 at row 0, column 1.                    | 4
            011 001         | Line 2 puts piece 1 on the hole at row 0, column 0.              | 2
            011 111 311     | Line 3 adds row 3, column 1 to piece 1, which then cannot be an L. | 3
            011 411         | Line 2 puts piece 1 at row 4, column 1, which is outside the board. | 2
            011 111 111     | No line ever puts a piece on row 0, column 2.                    | 3
            """)
    void theFirstWrongWriteIsNamed(String writes, String sentence, int suspect) {
        int[][] grid = new int[5][5];
        RecordedProgram program = new RecordedProgram("a.c", "g[r][c] = t;\n".repeat(4) + "}")
                .array("g", text(grid))
                .call(1, "main");
        int line = 1;
        for (String write : writes.split(" ", -1)) {
            grid[write.charAt(0) - '0'][write.charAt(1) - '0'] = write.charAt(2) - '0';
            program.array("g", text(grid)).line(++line);
        }
        String printed = Stream.of(grid)
                .limit(4)
                .map(row -> text(new int[][] {Arrays.copyOf(row, 4)}) + "\n")
                .collect(Collectors.joining());
        ProgramTrace trace =
                program.print(printed).exit().on(new TrominoPuzzle(), new TrominoBoard(4, 4, new Cell(0, 0)), true);
        assertThat(Messages.format(trace.fault().orElseThrow().sentence())).isEqualTo(sentence);
        assertThat(trace.suspectNumbers()).startsWith(suspect);
    }

    private static String text(int[][] grid) {
        return Stream.of(grid)
                .map(row -> IntStream.of(row).mapToObj(Integer::toString).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" / "));
    }
}
