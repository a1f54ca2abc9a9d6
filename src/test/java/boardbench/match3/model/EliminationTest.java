package boardbench.match3.model;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.draw.RecordingSurface;
import boardbench.match3.Match3Puzzle;
import boardbench.option.OptionValues;
import boardbench.puzzle.Trace;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EliminationTest {
    private static final Match3Puzzle MATCH3 = new Match3Puzzle();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 5/2 2 3 1 2/3 1 1 1 1/2 3 2 1 3/2 2 3 3 3 | 2 2 3 0 2/3 0 0 0 0/2 3 2 0 3/2 2 0 0 0
            4 5/2 2 3 1 2/3 4 5 1 4/2 3 2 1 3/2 2 2 4 4 | 2 2 3 0 2/3 4 5 0 4/2 3 2 0 3/0 0 0 4 4
            2 1 3 4/1 1 1 1/3 1 2 3/4 1 3 2             | 2 0 3 4/0 0 0 0/3 0 2 3/4 0 3 2
            1 1 1 2 2 2                                 | 0 0 0 0 0 0
            2 2/1 1/1 1                                 | 1 1/1 1
            0 0 0/# # #/9999 9999 9999                  | 0 0 0/# # #/0 0 0
            1 1 # 1                                     | 1 1 # 1
            """)
    void clearsAllRunsAtOnce(String input, String answer) throws BadInputException {
        assertThat(Cases.answer(MATCH3, Cases.lines(input))).isEqualTo(Cases.lines(answer));
    }

    @Property(seed = "2", tries = 500)
    void agreesWithCountingOutwardsFromEachTile(@ForAll Random random) {
        int colours = 1 + random.nextInt(3);
        Match3Board board = new Match3Board(Grid.of(
                1 + random.nextInt(9),
                1 + random.nextInt(9),
                (r, c) -> random.nextInt(8) == 0 ? -random.nextInt(2) : 1 + random.nextInt(colours)));
        Elimination elimination = new Elimination(board);
        Set<Cell> expected = new HashSet<>();
        Grid after = Grid.of(board.rows(), board.columns(), (r, c) -> {
            boolean cleared = countEqualTiles(board, r, c, 0, 1) + countEqualTiles(board, r, c, 0, -1) >= 2
                    || countEqualTiles(board, r, c, 1, 0) + countEqualTiles(board, r, c, -1, 0) >= 2;
            if (cleared) {
                expected.add(new Cell(r, c));
            }
            return cleared ? 0 : board.at(r, c);
        });

        assertThat(elimination.after().grid()).isEqualTo(after);
        assertThat(elimination.clearedCount()).isEqualTo(expected.size());

        assertThat(Match.findAll(elimination, Integer.MAX_VALUE).stream().flatMap(match -> match.cells().stream()))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    private static int countEqualTiles(Match3Board board, int row, int column, int down, int right) {
        Cell next = new Cell(row + down, column + right);
        boolean same = next.isWithin(board.rows(), board.columns())
                && board.at(row, column) > 0
                && board.grid().get(next) == board.at(row, column);
        return same ? 1 + countEqualTiles(board, next.row(), next.column(), down, right) : 0;
    }

    @Test
    void thePlayerShowsTheRunsAndThenClearsThem() throws BadInputException {
        Trace trace = MATCH3.solver()
                .solve(Cases.board(MATCH3, "1 1 1 2"), MATCH3.plainFormat(), TaskMonitor.unlimited())
                .trace(OptionValues.DEFAULTS);
        assertThat(RecordingSurface.of(trace.picture(trace.editingStep(), 1), 400).texts)
                .containsExactly("1", "1", "1", "2");
        assertThat(RecordingSurface.of(trace.picture(trace.length(), 1), 400).texts)
                .containsExactly("2");
    }

    @Test
    void resizingKeepsWhatFits() throws BadInputException {
        assertThat(Cases.board(MATCH3, "1 2 3/4 5 6").resized(3, 2)).isEqualTo(Cases.board(MATCH3, "3 2/1 2/4 5/0 0"));
    }
}
