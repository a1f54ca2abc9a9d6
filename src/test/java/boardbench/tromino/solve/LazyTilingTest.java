package boardbench.tromino.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.option.OptionValues;
import boardbench.text.FieldWriter;
import boardbench.tromino.TextbookTilingOracle;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.io.OnlineJudge;
import boardbench.tromino.io.TilingWriter;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.RecursiveTiling;
import boardbench.tromino.model.Tiling;
import boardbench.tromino.model.TrominoBoard;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LazyTilingTest {
    private static final TrominoPuzzle TROMINO = new TrominoPuzzle();
    private static final List<Quadrant> ANTICLOCKWISE =
            List.of(Quadrant.TOP_LEFT, Quadrant.BOTTOM_LEFT, Quadrant.BOTTOM_RIGHT, Quadrant.TOP_RIGHT);

    @Test
    void numbersTheSampleAsTheJudgeDoes() throws BadInputException {
        assertThat(Cases.answer(TROMINO, "4 0 1")).isEqualTo(Cases.lines("2 0 5 5/2 2 1 5/3 1 1 4/3 3 4 4"));
    }

    @Property(seed = "6", tries = 120)
    void agreesWithFillingAnArray(@ForAll Random random) throws BadInputException {
        int side = 1 << random.nextInt(8);
        Cell hole = new Cell(random.nextInt(side), random.nextInt(side));
        int[][] expected = TextbookTilingOracle.tiling(side, hole, ANTICLOCKWISE);
        String input = side + " " + hole.row() + " " + hole.column();
        assertThat(Cases.answer(TROMINO, input)).isEqualTo(Cases.text(expected));

        LazyTiling tiling = new LazyTiling(Cases.board(TROMINO, input), ANTICLOCKWISE);
        for (int number = 1; number <= tiling.pieceCount(); number++) {
            List<RecursiveCall> stack = tiling.callStack(number);
            for (Cell cell : stack.get(stack.size() - 1).piece().cells()) {
                assertThat(expected[cell.row()][cell.column()]).isEqualTo(number);
            }
        }
    }

    @Property(seed = "7", tries = 60)
    void theLazyTilingAndItsWritersAgreeWithThePlainRecursion(@ForAll Random random) {
        int side = 1 << random.nextInt(9);
        TrominoBoard board = new TrominoBoard(side, side, new Cell(random.nextInt(side), random.nextInt(side)));
        OnlineJudge judge = List.of(OnlineJudge.values()).get(random.nextInt(OnlineJudge.values().length));
        String order = TrominoFormat.ORDER.choices().get(random.nextInt(24));
        TrominoFormat format = TrominoFormat.of(judge).withOptions(OptionValues.of(TrominoFormat.ORDER, order));
        Tiling plain = new RecursiveTiling(board, format.order());
        Tiling lazy = new LazyTiling(board, format.order());

        int[][] expected = TextbookTilingOracle.tiling(side, board.hole(), format.order());
        assertThat(Grid.of(side, side, plain::numberAt)).isEqualTo(Grid.wrap(expected));
        assertThat(Grid.of(side, side, lazy::numberAt)).isEqualTo(Grid.wrap(expected));
        assertThat(FieldWriter.writeToString(FieldWriter.Separator.SPACE, out -> TilingWriter.write(lazy, format, out)))
                .isEqualTo(FieldWriter.writeToString(
                        FieldWriter.Separator.SPACE, out -> TilingWriter.write(plain, format, out)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4/4 4       | line 2, column 1: expected the hole's row from 0 to 3, found “4”
            -4/0 0      | found “-4”
            32768 0 0   | 16,384
            1,024 0 2   | could be one number or two
            """, quoteCharacter = '"')
    void namesWhatIsWrong(String input, String message) {
        assertThat(Cases.error(TROMINO, Cases.lines(input))).contains(message);
    }
}
