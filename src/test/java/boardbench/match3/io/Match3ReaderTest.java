package boardbench.match3.io;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.document.ReadResult;
import boardbench.i18n.Messages;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Match3ReaderTest {
    private static final Match3Puzzle MATCH3 = new Match3Puzzle();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2 3/4 5 #                | 0
            2 3/123/45#                | 0
            2,3,,/1,2,3,/4,5,#,        | 0
            2 31 2 3/4 5 #             | 1
            2 3 1 2 3/4 5 #            | 1
            Sample input 1/1 2 3/4 5 # | 1
            """)
    void readsTheSameBoardHoweverItsSizeIsGiven(String input, int warnings) throws BadInputException {
        ReadResult<Match3Board> result = Cases.read(MATCH3, Cases.lines(input));
        assertThat(result.document().board().grid()).isEqualTo(Grid.wrap(new int[][] {{1, 2, 3}, {4, 5, Match3Board.GAP}
        }));
        assertThat(result.warnings()).hasSize(warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 2/1 2/1 x          | line 3, column 3: expected a colour from 1 to 9,999, 0 or #, found “x”
            3 3/1 2 3/1 2 3      | line 3: the input is cut short here; expected row 3 of 3
            1 3/1 2 3/1 2 3      | line 3, column 1: expected the end of the input
            2 3/1 2 3/1 2        | line 3, column 4: expected 3 cells in this row, found 2
            2 3/1,2,3/1,,3       | write 0 for an empty cell
            1,,2,3/1,2,,3        | write 0 for an empty cell
            x 2 3/1 2 3          | line 1, column 1: expected a colour
            oops 2 3/1 2 3       | found “oops”
            #REF! 2 3/1 2 3      | found “#REF!”
            3 31 2 3/4 5 6       | seems to start with the size 3 × 3, but the board has 2 rows
            1001 3               | from 1 to 1,000, found “1001”
            1 3/1 2 10000        | found “10000”
            1 3/1 2.5 3          | found “2.5”
            1 3/1 1.000 3        | found “1.000”
            """)
    void namesWhatIsWrong(String input, String message) {
        assertThat(Cases.error(MATCH3, Cases.lines(input))).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            111/123/132                             | a single column
            3 3 1 1 1 2 3 4 5 6 7                   | followed by all the rows
            4 52 2 3 1 23 1 1 1 12 3 2 1 32 2 3 3 3 | a single row
            """)
    void warnsWhereAnotherBoardMayBeMeant(String input, String warning) throws BadInputException {
        assertThat(Cases.read(MATCH3, Cases.lines(input)).warnings())
                .singleElement()
                .satisfies(problem ->
                        assertThat(Messages.format(problem.message())).contains(warning));
    }

    @Test
    void aBoardWithoutASizeStopsAtTheLimits() {
        assertThat(Cases.error(MATCH3, "1 ".repeat(1001))).contains("limit of 1,000");
        assertThat(Cases.error(MATCH3, "1\n".repeat(1001))).contains("line 1001", "limit of 1,000");
    }
}
