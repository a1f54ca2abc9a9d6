package boardbench.latin;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.i18n.Messages;
import boardbench.latin.io.LatinFormat;
import boardbench.latin.model.Alphabet;
import boardbench.latin.model.Clash;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatinSolutionTest {
    private static final LatinPuzzle LATIN = new LatinPuzzle();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ABC/C?B/BCA       | A
            BCA/CA?/ABC       | B
            ?AB/BCA/ABC       | C
            ABC/C.B/BCA       | ABC/CAB/BCA
            AB?/??A/???       | ABC/BCA/CAB
            A B C/C _ B/B C A | A B C/C A B/B C A
            1 2 0/0 0 1/0 0 0 | 1 2 3/2 3 1/3 1 2
            012/1?0/201       | 2
            """)
    void answersInTheNotationOfTheQuestion(String input, String answer) throws BadInputException {
        assertThat(Cases.answer(LATIN, Cases.lines(input))).isEqualTo(Cases.lines(answer));
    }

    @Test
    void theGridFormatGivesTheWholeSquare() throws BadInputException {
        assertThat(Cases.answer(LATIN, LatinFormat.GRID, Cases.board(LATIN, "ABC/C?B/BCA")))
                .isEqualTo("ABC\nCAB\nBCA\n");
    }

    @Test
    void findsTheLetterInAll108Questions() {
        List<int[][]> squares = BruteForce.completions(LATIN.emptyBoard().grid()).stream()
                .map(Grid::toArray)
                .toList();
        assertThat(squares).hasSize(12);
        for (int[][] full : squares) {
            for (int cell = 0; cell < 9; cell++) {
                LatinSquare question = new LatinSquare(Grid.wrap(full), Notation.MISSING_LETTER)
                        .with(new Cell(cell / 3, cell % 3), LatinSquare.BLANK);
                assertThat(Cases.answer(LATIN, LATIN.plainFormat(), question))
                        .isEqualTo("?ABC".charAt(full[cell / 3][cell % 3]) + "\n");
            }
        }
    }

    @Property(seed = "3", tries = 400)
    void completesExactlyTheSquaresThatBruteForceCan(@ForAll Random random) {
        int order = 1 + random.nextInt(4);
        Grid givens = Grid.of(order, order, (r, c) -> random.nextInt(3) == 0 ? 1 + random.nextInt(order) : 0);
        LatinSolution solution =
                LatinSolution.of(new LatinSquare(givens, Notation.MISSING_LETTER), true, TaskMonitor.unlimited());
        List<Grid> all = BruteForce.completions(givens);
        assertThat(solution.verdict().kind()).isEqualTo(all.isEmpty() ? Verdict.Kind.IMPOSSIBLE : Verdict.Kind.SOLVED);
        if (!all.isEmpty()) {
            assertThat(all).contains(solution.completion());
        }
    }

    @Test
    void findsAMissingSymbolAbove64() {
        Notation numbers = new Notation(Alphabet.NUMBERS, false, true);
        LatinSquare cyclic = new LatinSquare(Grid.of(128, 128, (r, c) -> 1 + (r + c) % 128), numbers);
        assertThat(Cases.answer(LATIN, LATIN.plainFormat(), cyclic.with(new Cell(100, 27), LatinSquare.BLANK)))
                .isEqualTo("128\n");
    }

    @Test
    void aClashNamesItsSymbolLineAndCells() throws BadInputException {
        List<Clash> clashes = Cases.board(LATIN, "AAC/C?B/BCB").clashes();
        assertThat(clashes.stream().map(clash -> Messages.format(clash.describe())))
                .containsExactly("A appears twice in row 1", "B appears twice in row 3", "B appears twice in column 3");
        assertThat(clashes.get(2).cells()).containsExactly(new Cell(1, 2), new Cell(2, 2));
    }

    @Test
    void runningOutOfTimeGivesAnUndecidedVerdict() {
        Solution<?> solution =
                LATIN.solver().solve(LATIN.emptyBoard(), LATIN.plainFormat(), TaskMonitor.withTimeLimit(Duration.ZERO));
        assertThat(solution.verdict().kind()).isEqualTo(Verdict.Kind.UNDECIDED);
    }
}
