package boardbench.go.model;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.document.ReadResult;
import boardbench.draw.RecordingSurface;
import boardbench.go.GoPuzzle;
import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.puzzle.Trace;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveNumberingTest {
    private static final GoPuzzle GO = new GoPuzzle();
    private static final String KO = "8/1 1/1 2/2 1/2 2/3 2/3 1/2 1/1 1";

    @Test
    void theOriginIsAtTheBottomLeft() throws BadInputException {
        int[][] expected = new int[19][19];
        expected[15][3] = 1;
        expected[15][15] = 2;
        expected[3][3] = 3;
        assertThat(Cases.answer(GO, Cases.lines("3/4 4/16 4/4 16/0"))).isEqualTo(Cases.text(expected));
    }

    @Test
    void aPassUsesUpANumber() {
        Cell point = new Cell(2, 3);
        MoveNumbering numbering = new MoveNumbering(Arrays.<@Nullable Cell>asList(null, point, null, point));
        assertThat(numbering.numberAt(point)).isEqualTo(2);
        assertThat(numbering.repeats()).containsExactly(new MoveNumbering.Repeat(point, List.of(2, 4)));
    }

    @Test
    void aPointKeepsItsFirstNumber() throws BadInputException {
        String rest = " 0".repeat(16);
        assertThat(Cases.answer(GO, Cases.lines(KO)))
                .endsWith(Cases.lines("/2 4 5" + rest + "/1 3 6" + rest + "/1 = 8/3 = 7"));
    }

    @Property(seed = "5", tries = 150)
    void agreesWithSearchingTheMovesForEachPoint(@ForAll Random random) throws BadInputException {
        int span = 1 + random.nextInt(19);
        List<String> moves = Stream.generate(() -> (1 + random.nextInt(span)) + " " + (1 + random.nextInt(span)))
                .limit(1 + random.nextInt(80))
                .toList();
        int[][] grid = Grid.of(19, 19, (r, c) -> moves.indexOf((c + 1) + " " + (19 - r)) + 1)
                .toArray();
        String repeats = moves.stream()
                .distinct()
                .filter(point -> Collections.frequency(moves, point) > 1)
                .map(point -> IntStream.rangeClosed(1, moves.size())
                        .filter(move -> moves.get(move - 1).equals(point))
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" = ", "", "\n")))
                .collect(Collectors.joining());
        assertThat(Cases.answer(GO, moves.size() + "\n" + String.join("\n", moves)))
                .isEqualTo(Cases.text(grid) + repeats);
    }

    @Test
    void aStepShowsTheStonesSoFar() throws BadInputException {
        Trace trace = GO.solver()
                .solve(Cases.board(GO, KO), GO.plainFormat(), TaskMonitor.unlimited())
                .trace(OptionValues.DEFAULTS);
        assertThat(RecordingSurface.of(trace.picture(3, 1), 600).texts).containsExactlyInAnyOrder("1", "2", "3");
        assertThat(RecordingSurface.of(trace.picture(8, 1), 600).texts)
                .hasSize(6)
                .doesNotContain("7", "8");
        assertThat(Messages.format(trace.caption(7))).isEqualTo("Black 7 at B1, where the figure shows 3.");
    }

    @Test
    void zeroEndsTheInput() throws BadInputException {
        assertThat(Cases.answer(GO, "0\n")).isEmpty();
        ReadResult<Game> result = Cases.read(GO, Cases.lines("1 4 4 1 5 5/0/1/6 6"));
        assertThat(result.boards()).hasSize(2);
        assertThat(result.warnings()).map(InputProblem::line).containsExactly(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1/20 1/0        | line 2, column 1: expected x from 1 to 19, found “20”
            3/1 1/2 2       | cut short here; expected move 3 of 3
            3/1 1/2/3 3/1   | line 3, column 1: expected x and y of move 2 of 3
            1/1 1 1/2 2     | line 2, column 5: expected the end of the line
            1/1 1/2 2/3 3   | line 3, column 1: expected a number of moves
            100001/1 1      | from 0 to 100,000
            """)
    void aMissingOrExtraNumberNeverShiftsTheRest(String input, String message) {
        assertThat(Cases.error(GO, Cases.lines(input))).contains(message);
    }
}
