package boardbench.text.grid;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.Puzzles;
import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.document.Document;
import boardbench.document.ReadResult;
import boardbench.latin.LatinPuzzle;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;
import boardbench.puzzle.Puzzle;
import boardbench.text.FieldWriter;
import boardbench.text.LineReader;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.TrominoBoard;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these inputs, ¶ is a line break. */
class GridReaderTest {
    private static final LatinPuzzle LATIN = new LatinPuzzle();
    private static final Match3Puzzle MATCH3 = new Match3Puzzle();

    private static String text(String input) {
        return input.replace('¶', '\n');
    }

    /** Each is the square 1 2 3, 2 _ 1, 3 1 2, and a match-3 board with a gap in the middle. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[1, 2, 3], [2, -1, 1], [3, 1, 2]]",
                "board = [¶  [1, 2, 3],  # top¶  [2, -1, 1],¶  [3, 1, 2],¶]",
                "{\"grid\": [[1,2,3],[2,-1,1],[3,1,2]]}",
                "int a[3][3] = { // rows¶ {1, 2, 3},¶ {2, -1, 1}, /* gap */¶ {3, 1, 2}¶};",
                "((1, 2, 3), (2, -1, 1), (3, 1, 2))",
                "[(1, 2, 3), (2, -1, 1), (3, 1, 2)]",
                "[[ 1  2  3]¶ [ 2 -1¶   1]¶ [ 3  1  2]]",
                "array([[ 1.,  2.,  3.],¶ [ 2., -1.,  1.],¶ [ 3.,  1.,  2.]], dtype=float32)",
                "［［１，２，３］，［２，－１，１］，［３，１，２］］",
                "[ 1  2  3]¶[ 2 -1  1]¶[ 3  1  2]",
                "[1, 2, 3]¶[2, -1, 1]¶[3, 1, 2]",
                "A = [1 2 3; 2 -1 1; 3 1 2];",
                "     [,1] [,2] [,3]¶[1,]    1    2    3¶[2,]    2   -1    1¶[3,]    3    1    2",
                "     [,1] [,2]¶[1,] 1 2¶[2,] 2 -1¶[3,] 3 1¶     [,3]¶[1,] 3¶[2,] 1¶[3,] 2",
                "\\begin{pmatrix} 1 & 2 & 3 \\\\ 2 & -1 & 1 \\\\ 3 & 1 & 2 \\end{pmatrix}",
                "\\begin{array}{|c|c|c|}¶\\hline¶1 & 2 & 3 \\\\ \\hline¶2 & $-1$ & 1 \\\\¶3 & \\textbf{1} & 2 \\\\¶\\hline¶\\end{array}",
                "% 3 3¶1 2 3 // top¶2 -1 1¶// 1 1 1¶3 1 2",
                "1 2 3 / 2 -1 1 / 3 1 2",
                "1,2,3; 2,-1,1; 3,1,2"
            })
    void readsOtherToolsNotationsWithoutAWarning(String input) throws BadInputException {
        assertBothRead(input, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Row\tA\tB\tC¶1\t1\t2\t3¶2\t2\t-1\t1¶3\t3\t1\t2",
                ",1,2,3¶1,1,2,3¶2,2,-1,1¶3,3,1,2",
                ",,,,,¶,,A,B,C,¶,1,1,2,3,¶,2,2,-1,1,¶,3,3,1,2,",
                "   0  1  2¶0  1  2  3¶1  2 -1  1¶2  3  1  2",
                "\"\",\"V1\",\"V2\",\"V3\"¶\"1\",1,2,3¶\"2\",2,-1,1¶\"3\",3,1,2",
                "#;Day 1;Day 2;Day 3¶Ann;1;2;3¶Bob;2;-1;1¶Cy;3;1;2",
                "| | A | B | C |¶|---|---|---|---|¶| 1 | 1 | 2 | 3 |¶| 2 | 2 | -1 | 1 |¶| 3 | 3 | 1 | 2 |",
                "\\begin{tabular}{c|ccc} & A & B & C \\\\ 1 & 1 & 2 & 3 \\\\ 2 & 2 & -1 & 1 \\\\ 3 & 3 & 1 & 2 \\end{tabular}",
                "A,B,C¶1,2,3¶2,-1,1¶3,1,2",
                "col1,col2,col3¶1,2,3¶2,-1,1¶3,1,2",
                "# made by hand¶1 2 3¶2 -1 1¶3 1 2"
            })
    void dropsHeadersAndLabelsWithAWarning(String input) throws BadInputException {
        assertBothRead(input, 1);
    }

    private static void assertBothRead(String input, int warnings) throws BadInputException {
        ReadResult<LatinSquare> latin = Cases.read(LATIN, text(input));
        assertThat(latin.boards()).map(LatinSquare::grid).containsExactly(Grid.wrap(new int[][] {
            {1, 2, 3}, {2, 0, 1}, {3, 1, 2}
        }));
        assertThat(latin.warnings()).hasSize(warnings);
        ReadResult<Match3Board> match3 = Cases.read(MATCH3, text(input));
        assertThat(match3.boards()).map(Match3Board::grid).containsExactly(Grid.wrap(new int[][] {
            {1, 2, 3}, {2, Match3Board.GAP, 1}, {3, 1, 2}
        }));
        assertThat(match3.warnings()).hasSize(warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [[1,2,None],[2,null,1],[3,1,2]]              | 1 2 3¶2 3 1¶3 1 2
            [['A','B','C'],['C','?','B'],['B','C','A']]  | A
            ["ABC", "C?B", "BCA"]                        | A
            [ 0 -1 -1]¶[-1  2 -1]¶[-1 -1 -1]             | 0 1 2¶1 2 0¶2 0 1
            order 3¶1 2 -¶2 - 1¶- - -                    | 1 2 3¶2 3 1¶3 1 2
            12-¶---¶3--                                  | 123¶231¶312
            3¶ABC¶C?B¶BCA                                | A
            12.2.13.2                                    | 123¶231¶312
            [1, 2, 0, 2, 0, 0, 3, 0, 2]                  | 1 2 3¶2 3 1¶3 1 2
            Control,Low,High¶Low,High,control¶High,,Low  | Control Low High¶Low High Control¶High Control Low
            My plan,,¶None,Low dose,High¶Low dose,High,?¶High,None,Low dose | None
            ,P1,P2¶S1,Low dose,High¶S2,High,?            | "Low dose"
            对照，低剂量¶低剂量，？                      | 对照
            R G B¶G B R¶B R ?                            | G
            1 2¶2 .¶¶ABC¶C?B¶BCA                         | 1 2¶2 1¶A
            1¶ABC¶C?B¶BCA¶¶1¶BCA¶CA?¶ABC                 | A¶B
            """)
    void solvesALatinSquare(String input, String answer) throws BadInputException {
        assertThat(Cases.answer(LATIN, text(input))).isEqualTo(text(answer) + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            match3  | 1 3¶1 1 1¶¶2 2¶1 2¶2 1          | 2
            match3  | 1 1 1¶2 2 2¶¶1 1 1¶2 2 2        | 1
            match3  | 1 1 1¶2 2 2¶¶1 1 1 1¶2 2 2 2    | 2
            match3  | # 1 1¶1 1 1                     | 1
            match3  | [[1,1,1]]¶¶[[2,2],[1,1]]        | 2
            match3  | [[[1,1,1]],[[2,2],[1,1]]]       | 2
            match3  | Input: [[1,1,1]] Output: [[0,0,0]] | 1
            latin   | ABC C?B BCA¶ABC C?B BCA¶ABC C?B BCA | 3
            latin   | order 2¶1 .¶. .¶order 3¶1 . .¶. . .¶. . . | 2
            tromino | 7 7¶¶2 3                        | 1
            tromino | 7 x 7¶¶2 x 3                    | 2
            tromino | 5 x 8¶2 1                       | 1
            tromino | 2 3¶¶6 6¶¶3 4                   | 3
            tromino | 8¶3 4¶¶2 3¶¶5 8¶2 1             | 3
            tromino | 4 0 1¶8 2 2                     | 2
            """)
    void countsTheBoardsOfAText(String id, String input, int boards) throws BadInputException {
        ReadResult<?> result = Cases.read(puzzle(id), text(input));
        assertThat(result.boards()).hasSize(boards);
        assertThat(result.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            latin   | [[1,2],¶[2,1]                   | line 2, column 6: the input is cut short
            latin   | [[1,2,3],[2,3,1]]               | as many rows as columns, not 2 × 3
            latin   | [[1,2],¶ [2,7]]                 | line 2, column 5: expected a symbol from 1 to 2
            latin   | Low,High¶High,Lwo               | line 2, column 6: a square of order 2 has 2 symbols, but there are 3
            latin   | Lo,Mid,Hi¶Mid,Hi,Lo¶Hi,Lo,Mdi   | a square of order 3 has 3 symbols, but there are 4
            match3  | ,2,3,3¶1,2,3,1                  | line 1, column 1: a cell of the board is missing
            latin   | order 4¶1 2¶2 1                 | gives the order 4, but the square below has order 2
            latin   | 1 2 3¶2 & 3 & 1¶3 1 2           | found “&”
            match3  | [[1 2 ... 2 1]¶ [1 2 ... 2 1]]  | values that were left out
            match3  | [[1,2],[1]]                     | expected 2 cells
            match3  | ,A,B¶1,1,¶2,1,2                 | write 0 for an empty cell
            match3  | 1 3¶1 1 1¶¶2 3¶1 2 3            | cut short
            tromino | 4 0 1¶2 3                       | put an empty line before
            tromino | 4,,2                            | column 3: there is an empty cell
            tromino | 4 0 1¶¶8¶3                      | cut short
            """)
    void anErrorNamesItsCause(String id, String input, String message) {
        assertThat(Cases.error(puzzle(id), text(input))).contains(message);
    }

    private static Puzzle<?> puzzle(String id) {
        return Puzzles.ALL.stream()
                .filter(puzzle -> puzzle.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void twoRectanglesWithoutHolesReadBackAsTwo() throws BadInputException {
        TrominoPuzzle tromino = new TrominoPuzzle();
        List<TrominoBoard> boards = List.of(new TrominoBoard(6, 6, null), new TrominoBoard(2, 3, null));
        for (FieldWriter.Separator separator : FieldWriter.Separator.values()) {
            String text = FieldWriter.writeToString(
                    separator, out -> tromino.plainFormat().write(boards, out));
            assertThat(Cases.read(tromino, text).boards()).isEqualTo(boards);
        }
    }

    @ParameterizedTest
    @CsvSource({"tromino, 2 0 0¶", "match3, 1 1¶1¶", "latin, 12¶21¶"})
    void aTextHoldsAtMostAMillionBoards(String id, String board) {
        assertThat(Cases.error(puzzle(id), text(board).repeat(LineReader.MAX_BOARDS + 1)))
                .contains("limit of 1,000,000");
    }

    @Test
    void namesSurviveEveryKindOfFileAndAreNoFormulasInCsv() throws BadInputException {
        List<String> names = List.of("=SUM(A1)", "Low, \"slow\"", "end", "对照（甲）", "-5 mg", "% Ann's");
        LatinSquare square =
                new LatinSquare(Grid.of(6, 6, (r, c) -> r == 5 ? 0 : 1 + (r + c) % 6), Notation.ofNames(names, false));
        Document<LatinSquare> document = new Document<>(LATIN, LATIN.plainFormat(), List.of(square, square), 0);
        assertThat(Cases.read(LATIN, Cases.boardFile(document)).document()).isEqualTo(document);
        for (FieldWriter.Separator separator : FieldWriter.Separator.values()) {
            String text = FieldWriter.writeToString(
                    separator, out -> LATIN.plainFormat().write(document.boards(), out));
            assertThat(Cases.read(LATIN, text).boards()).isEqualTo(document.boards());
            if (separator == FieldWriter.Separator.COMMA) {
                assertThat(text).contains("\"'=SUM(A1)\"", "\"'-5 mg\"").doesNotContainPattern("[,\\n]\"?[=-]");
            }
        }
    }
}
