package boardbench.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.Cases;
import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.board.Size;
import boardbench.board.Words;
import boardbench.cli.Rendered;
import boardbench.document.Document;
import boardbench.draw.Recording;
import boardbench.export.Exhibit;
import boardbench.export.ExportOptions;
import boardbench.export.PictureKind;
import boardbench.latin.deduce.Coach;
import boardbench.latin.deduce.Difficulty;
import boardbench.latin.deduce.Reasoning;
import boardbench.latin.deduce.Rule;
import boardbench.latin.deduce.Step;
import boardbench.latin.make.PuzzleMaker;
import boardbench.latin.make.RandomSquare;
import boardbench.latin.solve.Backtracker;
import boardbench.latin.solve.Candidates;
import boardbench.latin.solve.Triple;
import boardbench.puzzle.Choices;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReasoningTest {
    private static final Latin LATIN = new Latin();

    /** Part of a real square, and now and then a stray symbol that may rule out every completion. */
    private static Square partial(Random random) {
        int order = 3 + random.nextInt(5);
        Grid full = RandomSquare.of(order, random);
        double kept = order * 0.05 + random.nextDouble() * 0.2;
        Square square = new Square(
                Grid.of(order, order, (row, column) -> random.nextDouble() < kept ? full.get(row, column) : 0),
                Notation.NUMBERS);
        Square stray = square.with(new Cell(random.nextInt(order), random.nextInt(order)), 1 + random.nextInt(order));
        return stray.clashes().isEmpty() ? stray : square;
    }

    @Property(seed = "1", tries = 400)
    void noDeductionRemovesACandidateThatSomeCompletionUses(@ForAll Random random) {
        Square square = partial(random);
        List<Grid> all = BruteForce.completions(square.grid());
        Reasoning reasoning = Reasoning.of(square, Budget.unlimited());
        for (Step step : reasoning.steps()) {
            assertThat(Words.of(step.sentence())).endsWith(".").doesNotContain("{");
            for (Grid full : step.rule() == Rule.SEARCH ? List.<Grid>of() : all) {
                Predicate<Integer> used =
                        triple -> full.get(Triple.cell(triple)) == Triple.get(triple, Triple.SYMBOL) + 1;
                assertThat(step.removed().stream().noneMatch(used)
                                && step.placed().stream().allMatch(used))
                        .isTrue();
            }
        }
        assertThat(reasoning.status())
                .isEqualTo(
                        all.isEmpty()
                                ? Reasoning.Status.NONE
                                : all.size() == 1 ? Reasoning.Status.UNIQUE : Reasoning.Status.SEVERAL);
        assertThat(Backtracker.count(square.grid(), Budget.unlimited())).contains(BigInteger.valueOf(all.size()));
    }

    @Test
    void theFishIsSaidInWords() throws BadInputException {
        Reasoning reasoning =
                Reasoning.of(Cases.board(LATIN, ".BC.../...FA./C....D/D....E/.AB.../...EF."), Budget.unlimited());
        assertThat(reasoning.difficulty()).contains(Difficulty.MEDIUM);
        assertThat(reasoning.steps())
                .extracting(Step::rule)
                .doesNotContain(Rule.TRIAL, Rule.SEARCH)
                .containsAnyOf(Rule.FISH, Rule.NAKED_SET, Rule.HIDDEN_SET);
    }

    @Test
    void symmetryCountsTheEmptySquares() {
        assertThat(Backtracker.count(Square.blank(6, Notation.NUMBERS).grid(), Budget.unlimited()))
                .contains(BigInteger.valueOf(812_851_200));
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void aGeneratedPuzzleHasOneCompletionAndItsLevel(Difficulty level) throws BadInputException {
        Random random = new Random(1);
        for (int i = 0; i < 4; i++) {
            Square puzzle = new PuzzleMaker()
                    .generate(
                            new Size(6, 6),
                            Choices.DEFAULTS.with(PuzzleMaker.DIFFICULTY, level.id()),
                            random,
                            Budget.unlimited())
                    .orElseThrow();
            assertThat(BruteForce.completions(puzzle.grid())).hasSize(1);
            assertThat(Reasoning.of(puzzle, Budget.unlimited()).difficulty()).contains(level);
        }
    }

    /** Every square of order 4 is one of these two with its rows, columns and symbols renamed. */
    @Test
    void order4HasOnlyEasyPuzzles() {
        for (IntBinaryOperator table : List.<IntBinaryOperator>of((a, b) -> (a + b) % 4, (a, b) -> a ^ b)) {
            for (int kept = 0; kept < 1 << 16; kept++) {
                int mask = kept;
                Candidates candidates = new Candidates(Grid.of(
                        4, 4, (row, column) -> (mask >> (4 * row + column) & 1) * (1 + table.applyAsInt(row, column))));
                if (candidates.propagate() && !candidates.isComplete()) {
                    Grid full = Grid.of(4, 4, (row, column) -> 1 + table.applyAsInt(row, column));
                    assertThat(Backtracker.find(candidates, full, Long.MAX_VALUE, Budget.unlimited())
                                    .completion())
                            .isNotNull();
                }
            }
        }
        assertThatThrownBy(() -> new PuzzleMaker()
                        .generate(
                                new Size(4, 4),
                                Choices.DEFAULTS.with(PuzzleMaker.DIFFICULTY, "medium"),
                                new Random(1),
                                Budget.unlimited()))
                .hasMessage("latin.make.none");
    }

    @Test
    void randomSquaresOfOrder4AreUniform() {
        Random random = new Random(1);
        Map<Grid, Long> counts = Stream.generate(() -> RandomSquare.of(4, random))
                .limit(576 * 30)
                .collect(Collectors.groupingBy(square -> square, Collectors.counting()));
        assertThat(counts.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        BruteForce.completions(Square.blank(4, Notation.NUMBERS).grid()));
        // Chi-squared with 575 degrees of freedom, within four standard deviations.
        assertThat(counts.values().stream()
                        .mapToDouble(count -> Math.pow(count - 30.0, 2) / 30)
                        .sum())
                .isBetween(440.0, 710.0);
    }

    @Test
    void checkFindsAnEntryThatClashesWithNothingYetIsWrong() throws BadInputException {
        Square square = Cases.board(LATIN, ".23.../...61./3....4/4....5/.12.../...56.");
        Square played = square.with(Attempt.NONE
                .entering(new Cell(0, 0), 1)
                .entering(new Cell(1, 0), 2)
                .toggling(new Cell(5, 5), 3)
                .playing(true));
        assertThat(played.played().clashes()).isEmpty();
        assertThat(Coach.mistakes(played, Budget.unlimited())).contains(List.of(new Cell(0, 0)));
        Document<Square> document = Document.blank(LATIN, LATIN.plain()).with(played);
        assertThat(Cases.read(LATIN, Cases.boardFile(document)).document()).isEqualTo(document);
    }

    @Test
    void aHintShowsWhatItRulesOutOnceAndThenNoMore() throws BadInputException {
        Square square = Cases.board(LATIN, "5437261/.16..3./...54../.5....2/.3...../..1..4./72..3.6");
        List<Step> first = Coach.hint(square, Budget.unlimited()).subList(0, 1);
        int symbolsAndCandidates = 49
                - square.blanks().size()
                + square.blanks().stream()
                        .mapToInt(cell -> square.unused(cell).size())
                        .sum();
        assertThat(first.get(0).removed()).isNotEmpty();
        assertThat(Recording.of(HintPicture.of(square, first, true), 700).texts).hasSize(symbolsAndCandidates);
        assertThat(Recording.of(HintPicture.of(square, first, false), 700).texts)
                .hasSize(symbolsAndCandidates - first.get(0).removed().size());
    }

    @Test
    void aSheetHasItsSolutionsOnTheLastPage(@TempDir Path folder) throws IOException, BadInputException {
        Document<Square> puzzles =
                Cases.read(LATIN, Cases.lines("2/AB./.../.../A../.B./...")).document();
        new Exhibit(
                        PictureKind.PDF,
                        puzzles,
                        () -> null,
                        Choices.DEFAULTS.with(ExportOptions.LAYOUT, "book"),
                        Budget.unlimited())
                .write(folder.resolve("a.pdf"), Budget.unlimited());
        assertThat(Rendered.pages(folder.resolve("a.pdf")))
                .satisfiesExactly(
                        page -> assertThat(page)
                                .contains("Puzzle 2 (easy): A–C")
                                .doesNotContain(" C "),
                        page -> assertThat(page).contains("Solutions", "A B C"));
    }
}
