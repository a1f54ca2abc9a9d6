package boardbench.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.Cases;
import boardbench.cli.RenderedFiles;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.draw.RecordingSurface;
import boardbench.export.ExportOptions;
import boardbench.export.format.ExportFormat;
import boardbench.export.layout.ExportLayout;
import boardbench.export.layout.ExportSource;
import boardbench.i18n.Messages;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.model.Notation;
import boardbench.latin.model.PlayState;
import boardbench.latin.solve.deduce.DeductionResult;
import boardbench.latin.solve.deduce.DeductionRule;
import boardbench.latin.solve.deduce.DeductionStep;
import boardbench.latin.solve.deduce.Difficulty;
import boardbench.latin.solve.deduce.HintFinder;
import boardbench.latin.solve.generate.LatinPuzzleGenerator;
import boardbench.latin.solve.generate.RandomSquareSampler;
import boardbench.latin.solve.search.Backtracker;
import boardbench.latin.solve.search.Candidates;
import boardbench.latin.solve.search.Triple;
import boardbench.latin.view.HintPicture;
import boardbench.puzzle.OptionValues;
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

class DeductionTest {
    private static final LatinPuzzle LATIN = new LatinPuzzle();

    /** Part of a valid square, often with one extra random symbol that may make it impossible to complete. */
    private static LatinSquare randomPartialSquare(Random random) {
        int order = 3 + random.nextInt(5);
        Grid full = RandomSquareSampler.sample(order, random);
        double kept = order * 0.05 + random.nextDouble() * 0.2;
        LatinSquare square = new LatinSquare(
                Grid.of(order, order, (row, column) -> random.nextDouble() < kept ? full.get(row, column) : 0),
                Notation.NUMBERS);
        LatinSquare withExtraSymbol =
                square.with(new Cell(random.nextInt(order), random.nextInt(order)), 1 + random.nextInt(order));
        return withExtraSymbol.clashes().isEmpty() ? withExtraSymbol : square;
    }

    @Property(seed = "1", tries = 400)
    void noDeductionRemovesACandidateThatSomeCompletionUses(@ForAll Random random) {
        LatinSquare square = randomPartialSquare(random);
        List<Grid> completions = BruteForce.completions(square.grid());
        DeductionResult deduction = DeductionResult.of(square, TaskMonitor.unlimited());
        for (DeductionStep step : deduction.steps()) {
            assertThat(Messages.format(step.sentence())).endsWith(".").doesNotContain("{");
            for (Grid full : step.rule() == DeductionRule.SEARCH ? List.<Grid>of() : completions) {
                Predicate<Integer> used =
                        triple -> full.get(Triple.cell(triple)) == Triple.get(triple, Triple.SYMBOL) + 1;
                assertThat(step.removed().stream().noneMatch(used)
                                && step.placed().stream().allMatch(used))
                        .isTrue();
            }
        }
        DeductionResult.Status expected = switch (completions.size()) {
            case 0 -> DeductionResult.Status.NONE;
            case 1 -> DeductionResult.Status.UNIQUE;
            default -> DeductionResult.Status.SEVERAL;
        };
        assertThat(deduction.status()).isEqualTo(expected);
        assertThat(Backtracker.count(square.grid(), TaskMonitor.unlimited()))
                .contains(BigInteger.valueOf(completions.size()));
    }

    @Test
    void theFishExampleIsSolvedWithoutTrialOrSearch() throws BadInputException {
        DeductionResult deduction = DeductionResult.of(
                Cases.board(LATIN, ".BC.../...FA./C....D/D....E/.AB.../...EF."), TaskMonitor.unlimited());
        assertThat(deduction.difficulty()).contains(Difficulty.MEDIUM);
        assertThat(deduction.steps())
                .extracting(DeductionStep::rule)
                .doesNotContain(DeductionRule.TRIAL, DeductionRule.SEARCH)
                .containsAnyOf(DeductionRule.FISH, DeductionRule.NAKED_SET, DeductionRule.HIDDEN_SET);
    }

    @Test
    void countsAllSquaresOfOrder6() {
        assertThat(Backtracker.count(LatinSquare.blank(6, Notation.NUMBERS).grid(), TaskMonitor.unlimited()))
                .contains(BigInteger.valueOf(812_851_200));
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void aGeneratedPuzzleHasOneCompletionAndTheRequestedDifficulty(Difficulty difficulty) throws BadInputException {
        Random random = new Random(1);
        for (int i = 0; i < 4; i++) {
            LatinSquare puzzle = new LatinPuzzleGenerator()
                    .generate(
                            new Size(6, 6),
                            OptionValues.DEFAULTS.with(LatinPuzzleGenerator.DIFFICULTY, difficulty.id()),
                            random,
                            TaskMonitor.unlimited())
                    .orElseThrow();
            assertThat(BruteForce.completions(puzzle.grid())).hasSize(1);
            assertThat(DeductionResult.of(puzzle, TaskMonitor.unlimited())
                            .difficulty()
                            .map(graded -> graded.refinedFor(puzzle)))
                    .contains(difficulty);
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
                    assertThat(Backtracker.find(candidates, full, Long.MAX_VALUE, TaskMonitor.unlimited())
                                    .completion())
                            .isNotNull();
                }
            }
        }
        assertThatThrownBy(() -> new LatinPuzzleGenerator()
                        .generate(
                                new Size(4, 4),
                                OptionValues.DEFAULTS.with(LatinPuzzleGenerator.DIFFICULTY, "medium"),
                                new Random(1),
                                TaskMonitor.unlimited()))
                .hasMessage("latin.make.none");
    }

    @Test
    void randomSquaresOfOrder4AreUniform() {
        Random random = new Random(1);
        Map<Grid, Long> counts = Stream.generate(() -> RandomSquareSampler.sample(4, random))
                .limit(576 * 30)
                .collect(Collectors.groupingBy(square -> square, Collectors.counting()));
        assertThat(counts.keySet())
                .containsExactlyInAnyOrderElementsOf(BruteForce.completions(
                        LatinSquare.blank(4, Notation.NUMBERS).grid()));
        // Chi-squared with 575 degrees of freedom, within four standard deviations.
        assertThat(counts.values().stream()
                        .mapToDouble(count -> Math.pow(count - 30.0, 2) / 30)
                        .sum())
                .isBetween(440.0, 710.0);
    }

    @Test
    void checkFindsAWrongEntryThatClashesWithNothing() throws BadInputException {
        LatinSquare square = Cases.board(LATIN, ".23.../...61./3....4/4....5/.12.../...56.");
        LatinSquare played = square.withPlayState(PlayState.NONE
                .withEntry(new Cell(0, 0), 1)
                .withEntry(new Cell(1, 0), 2)
                .withMarkToggled(new Cell(5, 5), 3)
                .withPlaying(true));
        assertThat(played.withEntriesFilledIn().clashes()).isEmpty();
        assertThat(HintFinder.findMistakes(played, TaskMonitor.unlimited())).contains(List.of(new Cell(0, 0)));
        Document<LatinSquare> document =
                Document.blank(LATIN, LATIN.plainFormat()).withBoard(played);
        assertThat(Cases.read(LATIN, Cases.boardFile(document)).document()).isEqualTo(document);
    }

    @Test
    void aHintStrikesOutRemovedCandidatesAndThenHidesThem() throws BadInputException {
        LatinSquare square = Cases.board(LATIN, "5437261/.16..3./...54../.5....2/.3...../..1..4./72..3.6");
        List<DeductionStep> first =
                HintFinder.findHint(square, TaskMonitor.unlimited()).subList(0, 1);
        int symbolsAndCandidates = 49
                - square.blanks().size()
                + square.blanks().stream()
                        .mapToInt(cell -> square.candidatesAt(cell).size())
                        .sum();
        assertThat(first.get(0).removed()).isNotEmpty();
        assertThat(RecordingSurface.of(HintPicture.of(square, first, true), 700).texts)
                .hasSize(symbolsAndCandidates);
        assertThat(RecordingSurface.of(HintPicture.of(square, first, false), 700).texts)
                .hasSize(symbolsAndCandidates - first.get(0).removed().size());
    }

    @Test
    void printedPuzzlesHaveTheirSolutionsOnTheLastPage(@TempDir Path folder) throws IOException, BadInputException {
        Document<LatinSquare> puzzles =
                Cases.read(LATIN, Cases.lines("2/AB./.../.../A../.B./...")).document();
        ExportLayout.of(ExportFormat.PDF, LATIN, OptionValues.DEFAULTS.with(ExportOptions.LAYOUT, "worksheet"))
                .prepare(new ExportSource<>(puzzles, TaskMonitor.DEFAULT_TIME_LIMIT), TaskMonitor.unlimited())
                .write(folder.resolve("a.pdf"), TaskMonitor.unlimited());
        assertThat(RenderedFiles.pages(folder.resolve("a.pdf")))
                .satisfiesExactly(
                        page -> assertThat(page)
                                .contains("No. 2: 3 × 3, easy (A–C)")
                                .doesNotContain(" C "),
                        page -> assertThat(page).contains("Answers", "A B C"));
    }
}
