package boardbench.tromino;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.RecordingSurface;
import boardbench.i18n.Messages;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionTrace;
import boardbench.tromino.view.TilingViewOptions;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepOrderTest {
    private static RecursionTrace trace(int side, OptionValues view) {
        return (RecursionTrace) new TrominoPuzzle()
                .solver()
                .solve(
                        new TrominoBoard(side, side, new Cell(1, 0)),
                        new TrominoPuzzle().plainFormat(),
                        TaskMonitor.unlimited())
                .trace(view);
    }

    @Test
    void levelByLevelKeepsTheDepthFirstNumbers() {
        RecursionTrace trace = trace(8, OptionValues.DEFAULTS.with(TilingViewOptions.STEP_ORDER, "levels"));
        assertThat(RecordingSurface.of(trace.picture(6, 1), 500).texts)
                .containsExactlyInAnyOrder("1", "2", "7", "12", "17", "3");
        assertThat(IntStream.rangeClosed(1, 21))
                .allMatch(number -> trace.stepAt(trace.stepOf(number)).call().number() == number);
    }

    @Test
    void stepOverSkipsNestedCallsAndStepOutLeavesTheCaller() {
        RecursionTrace trace = trace(16, OptionValues.DEFAULTS);
        assertThat(List.of(trace.stepOver(2), trace.stepOver(3), trace.stepOut(3), trace.stepOut(4), trace.stepOver(1)))
                .containsExactly(23, 8, 23, 8, 85);
    }

    @Test
    void detailedModeHasAStepForEveryLineIncludingTheBaseCase() {
        RecursionTrace trace = trace(2, OptionValues.DEFAULTS.with(TilingViewOptions.DETAILED, true));
        assertThat(IntStream.rangeClosed(1, trace.length())
                        .mapToObj(step -> trace.stepAt(step).line().name())
                        .collect(Collectors.joining(" ")))
                .isEqualTo("ENTER TEST FIND PLACE" + " LOOP CALL ENTER TEST".repeat(4));
        assertThat(Messages.format(trace.caption(8))).contains("one cell", "returns");
        assertThat(trace.stepOver(6)).isEqualTo(9);
    }

    @Test
    void theLastOfFiveMillionStepsIsReachedWithoutTheOthers() {
        RecursionTrace trace = trace(4096, OptionValues.DEFAULTS);
        assertThat(trace.stepAt(5_592_405).stack()).hasSize(12);
        assertThat(trace.stepAt(5_592_405).call().piece()).isEqualTo(new Piece(0, 4094, Quadrant.BOTTOM_LEFT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"16 3 9", "13 19 4 12", "9 9"})
    void neighbouringPiecesHaveDifferentColours(String input) throws BadInputException {
        TrominoBoard board = Cases.board(new TrominoPuzzle(), input);
        Solution<?> solution =
                new TrominoPuzzle().solver().solve(board, new TrominoPuzzle().plainFormat(), TaskMonitor.unlimited());
        Trace trace = solution.trace(OptionValues.DEFAULTS.with(TilingViewOptions.COLOUR, "neighbours"));
        RecordingSurface drawn = RecordingSurface.of(trace.exportPicture(trace.length()), 800);
        int[][] grid = Cases.numbers(Cases.answer(new TrominoPuzzle(), input));
        IntUnaryOperator colour = number -> drawn.fills.get(drawn.texts.indexOf(Integer.toString(number)));
        for (int cell = 0; cell < board.rows() * board.columns(); cell++) {
            int own = grid[cell / board.columns()][cell % board.columns()];
            for (Cell next : new Cell(cell / board.columns(), cell % board.columns()).neighbours()) {
                int other = next.isWithin(board.rows(), board.columns()) ? grid[next.row()][next.column()] : 0;
                assertThat(own == other || own == 0 || other == 0 || colour.applyAsInt(own) != colour.applyAsInt(other))
                        .isTrue();
            }
        }
    }
}
