package boardbench.latin;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.board.Words;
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

class CompletionTest {
    private static final Latin LATIN = new Latin();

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
        assertThat(Cases.answer(SquareFormat.GRID, Cases.board(LATIN, "ABC/C?B/BCA")))
                .isEqualTo("ABC\nCAB\nBCA\n");
    }

    @Test
    void findsTheLetterInAll108Questions() {
        List<int[][]> squares = BruteForce.completions(LATIN.blank().grid()).stream()
                .map(Grid::toArray)
                .toList();
        assertThat(squares).hasSize(12);
        for (int[][] full : squares) {
            for (int cell = 0; cell < 9; cell++) {
                Square question = new Square(Grid.owning(full), Notation.QUESTION)
                        .with(new Cell(cell / 3, cell % 3), Square.BLANK);
                assertThat(Cases.answer(LATIN.plain(), question))
                        .isEqualTo("?ABC".charAt(full[cell / 3][cell % 3]) + "\n");
            }
        }
    }

    @Property(seed = "3", tries = 400)
    void completesExactlyTheSquaresThatBruteForceCan(@ForAll Random random) {
        int order = 1 + random.nextInt(4);
        Grid givens = Grid.of(order, order, (r, c) -> random.nextInt(3) == 0 ? 1 + random.nextInt(order) : 0);
        Completion completion = Completion.of(new Square(givens, Notation.QUESTION), true, Budget.unlimited());
        List<Grid> all = BruteForce.completions(givens);
        assertThat(completion.verdict().kind())
                .isEqualTo(all.isEmpty() ? Verdict.Kind.IMPOSSIBLE : Verdict.Kind.SOLVED);
        if (!all.isEmpty()) {
            assertThat(all).contains(completion.full());
        }
    }

    @Test
    void symbolsPast64AreFoundToo() {
        Notation numbers = new Notation(Alphabet.NUMBERS, false, true);
        Square cyclic = new Square(Grid.of(128, 128, (r, c) -> 1 + (r + c) % 128), numbers);
        assertThat(Cases.answer(LATIN.plain(), cyclic.with(new Cell(100, 27), Square.BLANK)))
                .isEqualTo("128\n");
    }

    @Test
    void aClashNamesItsSymbolLineAndCells() throws BadInputException {
        List<Clash> clashes = Cases.board(LATIN, "AAC/C?B/BCB").clashes();
        assertThat(clashes.stream().map(clash -> Words.of(clash.describe())))
                .containsExactly("A stands twice in row 1", "B stands twice in row 3", "B stands twice in column 3");
        assertThat(clashes.get(2).cells()).containsExactly(new Cell(1, 2), new Cell(2, 2));
    }

    @Test
    void runningOutOfTimeIsNotANo() {
        Solution solution = LATIN.plain().solve(LATIN.blank(), Budget.of(Duration.ZERO));
        assertThat(solution.verdict().kind()).isEqualTo(Verdict.Kind.UNDECIDED);
    }
}
