package boardbench.tromino;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Words;
import boardbench.draw.Recording;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.tromino.view.Looks;
import boardbench.tromino.view.RecursionTrace;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WalksTest {
    private static RecursionTrace trace(int side, Choices view) {
        return (RecursionTrace) new Tromino()
                .plain()
                .solve(new Floor(side, side, new Cell(1, 0)), Budget.unlimited())
                .trace(view);
    }

    @Test
    void levelByLevelKeepsTheDepthFirstNumbers() {
        RecursionTrace trace = trace(8, Choices.DEFAULTS.with(Looks.WALK, "levels"));
        assertThat(Recording.of(trace.picture(6, 1), 500).texts)
                .containsExactlyInAnyOrder("1", "2", "7", "12", "17", "3");
        assertThat(IntStream.rangeClosed(1, 21))
                .allMatch(number -> trace.stop(trace.stepOf(number)).call().number() == number);
    }

    @Test
    void overSkipsACallsOwnCallsAndOutLeavesItsCaller() {
        RecursionTrace trace = trace(16, Choices.DEFAULTS);
        assertThat(List.of(trace.over(2), trace.over(3), trace.out(3), trace.out(4), trace.over(1)))
                .containsExactly(23, 8, 23, 8, 85);
    }

    @Test
    void detailedStopsOnEveryLineTheOneCellReturnIncluded() {
        RecursionTrace trace = trace(2, Choices.DEFAULTS.with(Looks.DETAILED, true));
        assertThat(IntStream.rangeClosed(1, trace.length())
                        .mapToObj(step -> trace.stop(step).line().name())
                        .collect(Collectors.joining(" ")))
                .isEqualTo("ENTER TEST FIND PLACE" + " LOOP CALL ENTER TEST".repeat(4));
        assertThat(Words.of(trace.sentence(8))).contains("one cell", "returns");
        assertThat(trace.over(6)).isEqualTo(9);
    }

    @Test
    void theLastOfFiveMillionStepsIsReachedWithoutTheOthers() {
        RecursionTrace trace = trace(4096, Choices.DEFAULTS);
        assertThat(trace.stop(5_592_405).stack()).hasSize(12);
        assertThat(trace.stop(5_592_405).call().piece()).isEqualTo(new Piece(0, 4094, Quadrant.BOTTOM_LEFT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"16 3 9", "13 19 4 12", "9 9"})
    void neighboursAlwaysDiffer(String input) throws BadInputException {
        Floor floor = Cases.board(new Tromino(), input);
        Solution solution = new Tromino().plain().solve(floor, Budget.unlimited());
        Trace trace = solution.trace(Choices.DEFAULTS.with(Looks.COLOUR, "neighbours"));
        Recording drawn = Recording.of(trace.still(trace.length()), 800);
        int[][] grid = Cases.numbers(Cases.answer(new Tromino(), input));
        IntUnaryOperator colour = number -> drawn.fills.get(drawn.texts.indexOf(Integer.toString(number)));
        for (int cell = 0; cell < floor.rows() * floor.columns(); cell++) {
            int own = grid[cell / floor.columns()][cell % floor.columns()];
            for (Cell next : new Cell(cell / floor.columns(), cell % floor.columns()).neighbours()) {
                int other = next.isWithin(floor.rows(), floor.columns()) ? grid[next.row()][next.column()] : 0;
                assertThat(own == other || own == 0 || other == 0 || colour.applyAsInt(own) != colour.applyAsInt(other))
                        .isTrue();
            }
        }
    }
}
