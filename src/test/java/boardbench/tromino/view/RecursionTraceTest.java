package boardbench.tromino.view;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.TaskMonitor;
import boardbench.draw.RecordingSurface;
import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.PredictionResult;
import boardbench.tromino.solve.RecursiveCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecursionTraceTest {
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
        RecursionTrace trace = trace(8, OptionValues.of(TilingViewOptions.STEP_ORDER, TilingViewOptions.Walk.LEVELS));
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

    private static RecursionTrace lines(int side) {
        return new RecursionAlgorithm()
                .trace(
                        new TrominoBoard(side, side, new Cell(1, 0)),
                        new TrominoPuzzle().plainFormat(),
                        OptionValues.DEFAULTS);
    }

    /** Lists the lines of a call by plain recursion, each with the depth of the stack. */
    private static void run(int side, int depth, List<String> out) {
        (side == 1
                        ? Stream.of("enter", "test", "return")
                        : Stream.of("enter", "test", "halve", "split", "find", "place"))
                .forEach(line -> out.add(line + depth));
        for (int quadrant = 0; quadrant < 4 && side > 1; quadrant++) {
            Stream.of("loop", "pick", "call").forEach(line -> out.add(line + depth));
            run(side / 2, depth + 1, out);
        }
    }

    @Test
    void lineByLineHasAStepForEveryLineIncludingTheBaseCase() {
        RecursionTrace trace = lines(8);
        List<String> expected = new ArrayList<>();
        run(8, 1, expected);
        assertThat(IntStream.range(1, trace.length())
                        .mapToObj(trace::codeState)
                        .map(state -> state.label() + state.stack().size()))
                .containsExactlyElementsOf(expected);
        assertThat(Messages.format(trace.caption(expected.indexOf("return4") + 1)))
                .contains("One cell", "returns");
        assertThat(IntStream.rangeClosed(1, 21))
                .allMatch(number -> trace.stepAt(trace.stepOf(number)).placedCount() == number
                        && trace.stepAt(trace.stepOf(number) - 1).placedCount() == number - 1);
    }

    @Test
    void lineByLineStepsOverAndOutAsADebuggerDoes() {
        RecursionTrace trace = lines(8);
        IntUnaryOperator depth = step -> trace.stepAt(step).stack().size();
        for (int step = 1; step < trace.length(); step++) {
            int own = depth.applyAsInt(step);
            assertThat(trace.stepOver(step))
                    .isEqualTo(IntStream.iterate(step + 1, later -> later + 1)
                            .filter(later -> depth.applyAsInt(later) <= own)
                            .findFirst()
                            .orElseThrow());
            assertThat(trace.stepOut(step))
                    .isEqualTo(IntStream.iterate(step + 1, later -> later + 1)
                            .filter(later -> depth.applyAsInt(later) < own)
                            .findFirst()
                            .orElseThrow());
        }
    }

    @Test
    void theLinesOfALargeBoardAreNotStored() {
        RecursionTrace trace = lines(4096);
        assertThat(trace.codeState(trace.length() - 1).stack())
                .hasSize(13)
                .last()
                .asString()
                .contains("size=1,");
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 470, 520, 700, 1200})
    void eitherAllPiecesHaveANumberOrNoneHas(int pixels) {
        RecursionTrace trace = trace(32, OptionValues.DEFAULTS);
        assertThat(RecordingSurface.of(trace.picture(341, 1), pixels).texts.size())
                .isIn(pixels >= 700 ? List.of(341) : List.of(0, 341));
    }

    @Test
    void aGuessIsJudgedByItsFirstMistake() {
        // The second call of side 8 covers the top left 4 x 4 square, whose hole is in its top left quadrant.
        RecursiveCall call = trace(8, OptionValues.DEFAULTS).stepAt(2).call();
        assertThat(Stream.of(
                                new Piece(1, 1, Quadrant.TOP_LEFT).cells(),
                                new Piece(1, 1, Quadrant.TOP_RIGHT).cells(),
                                new Piece(2, 1, Quadrant.TOP_LEFT).cells(),
                                new Piece(3, 1, Quadrant.TOP_LEFT).cells(),
                                List.of(new Cell(2, 0), new Cell(2, 1), new Cell(2, 2)))
                        .map(cells -> PredictionResult.of(call, cells)))
                .containsExactly(
                        PredictionResult.RIGHT,
                        PredictionResult.WRONG_ORIENTATION,
                        PredictionResult.OFF_CENTRE,
                        PredictionResult.WRONG_SQUARE,
                        PredictionResult.NOT_AN_L);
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
        Trace trace = solution.trace(OptionValues.of(TilingViewOptions.COLOUR, PieceColouring.NEIGHBOURS));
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

    @Test
    void aStepShowsOneLForEachPieceSoFar() throws BadInputException {
        TrominoPuzzle tromino = new TrominoPuzzle();
        Trace trace = tromino.solver()
                .solve(Cases.board(tromino, "8 5 2"), tromino.plainFormat(), TaskMonitor.unlimited())
                .trace(OptionValues.DEFAULTS);
        RecordingSurface third = RecordingSurface.of(trace.picture(3, 1), 500);
        assertThat(trace.length()).isEqualTo(21);
        assertThat(third.fills).hasSize(3);
        assertThat(third.texts).containsExactlyInAnyOrder("1", "2", "3");
        assertThat(Messages.format(trace.caption(1))).contains("8 × 8", "bottom left", "piece 1");
    }
}
