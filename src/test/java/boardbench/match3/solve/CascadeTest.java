package boardbench.match3.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Grid;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.document.DocumentReader;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.RescanOracle;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match;
import boardbench.match3.model.Match3Board;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.text.DecodedText;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CascadeTest {
    private static final Match3Puzzle MATCH3 = new Match3Puzzle();
    private static final JudgeFormat<Match3Board> CASCADE =
            MATCH3.plainFormat().withOptions(OptionValues.of(Match3Format.CASCADE, true));

    private static Match3Board randomBoard(Random random, int rows, int columns) {
        int colours = 2 + random.nextInt(5);
        int holes = 3 + random.nextInt(40);
        return new Match3Board(Grid.of(
                1 + random.nextInt(rows),
                1 + random.nextInt(columns),
                (r, c) -> random.nextInt(holes) == 0 ? -random.nextInt(2) : 1 + random.nextInt(colours)));
    }

    @Property(seed = "1", tries = 300)
    void eliminationAndCascadeAgreeWithTheOracle(@ForAll Random random) {
        Match3Board board = randomBoard(random, 12, 140);
        int[][] once = board.grid().toArray();
        int[][] stable = board.grid().toArray();
        assertThat(new Elimination(board).clearedCount()).isEqualTo(RescanOracle.eliminate(once));
        assertThat(new Elimination(board).after().grid()).isEqualTo(Grid.wrap(once));
        Cascade cascade = new Cascade(board, OptionalInt.empty(), TaskMonitor.unlimited());
        assertThat(cascade.clearedCount()).isEqualTo(RescanOracle.cascade(stable));
        assertThat(cascade.result().grid()).isEqualTo(Grid.wrap(stable));
    }

    @Property(seed = "2", tries = 300)
    void swapRankingAgreesWithTheOracle(@ForAll Random random) {
        Match3Board start = randomBoard(random, 9, 9);
        for (Match3Board board : List.of(start, new Elimination(start).after())) {
            assertThat(Swap.ranked(board, TaskMonitor.unlimited())).contains(RescanOracle.swaps(board));
            assertThat(Swap.exists(board)).isEqualTo(!RescanOracle.swaps(board).isEmpty());
        }
    }

    @Test
    void tilesFallPastAGap() throws BadInputException {
        assertThat(Cases.answer(MATCH3, CASCADE, Cases.board(MATCH3, "1 2 3/4 4 4/# 1 2")))
                .isEqualTo(Cases.lines("0 0 0/1 2 3/# 1 2"));
    }

    @Test
    void anEndlessRefillStopsAtTheLimitAndReplaysFromFewCheckpoints() {
        Match3Board start = Match3Board.empty(24, 24).filledRandomly(2, new Random(1));
        Cascade cascade = new Cascade(start, OptionalInt.of(7), TaskMonitor.unlimited());
        assertThat(cascade.rounds()).isEqualTo(Cascade.MAX_REFILL_ROUNDS);
        assertThat(cascade.checkpointCount()).isLessThanOrEqualTo(16);
        assertThat(cascade.boardAfter(777)).isEqualTo(cascade.play(start, 0, 777));
        assertThat(cascade.boardAfter(Cascade.MAX_REFILL_ROUNDS)).isEqualTo(cascade.result());
    }

    @ParameterizedTest
    @CsvSource({
        "1 1 1 1, LINE",
        "1 1 1/1 2 3/1 3 2, L",
        "1 1 1/2 1 3/3 1 2, T",
        "2 1 3 4/1 1 1 1/3 1 2 3/4 1 3 2, CROSS",
        "1 1 1/1 1 1/1 1 1, COMPOUND",
        "1 1 1/1 1 1, LINE LINE",
        "2 3 1/1 1 1/3 2 1, T"
    })
    void aMatchHasItsShape(String board, String shapes) throws BadInputException {
        assertThat(Match.findAll(new Elimination(Cases.board(MATCH3, board)), 9).stream()
                        .map(match -> match.shape().name()))
                .containsExactly(shapes.split(" "));
    }

    @Property(seed = "3", tries = 200)
    void aGeneratedOrShuffledBoardHasASwapButNoMatch(@ForAll Random random) throws BadInputException {
        Size size = new Size(2 + random.nextInt(10), 3 + random.nextInt(10));
        int colours = List.of(2, 3, 5, 9999).get(random.nextInt(4));
        Match3Board generated = new Match3Generator()
                .generate(size, OptionValues.of(Match3Generator.COLOURS, colours), random, TaskMonitor.unlimited())
                .orElseThrow();
        for (Match3Board board : List.of(
                generated,
                colours == 5 ? Match3Generator.shuffle(generated, random, TaskMonitor.unlimited()) : generated)) {
            assertThat(RescanOracle.eliminate(board.grid().toArray())).isZero();
            assertThat(RescanOracle.swaps(board)).isNotEmpty();
            assertThat(Stream.of(board.grid().toArray())
                            .flatMapToInt(IntStream::of)
                            .sorted()
                            .toArray())
                    .isEqualTo(Stream.of(generated.grid().toArray())
                            .flatMapToInt(IntStream::of)
                            .sorted()
                            .toArray());
        }
    }

    @Test
    void anImpossibleRequestGetsItsReason() {
        assertThatThrownBy(() -> Match3Generator.generateLevel(
                        Match3Board.empty(1, 3), 4, new Random(1), TaskMonitor.unlimited()))
                .hasMessage("match3.generate.noRoom");
        assertThatThrownBy(() -> Match3Generator.generateLevel(
                        Match3Board.empty(8, 8), 1, new Random(1), TaskMonitor.unlimited()))
                .hasMessage("match3.generate.oneColour");
        assertThatThrownBy(() ->
                        Match3Generator.shuffle(Cases.board(MATCH3, "1 1 1 1"), new Random(1), TaskMonitor.unlimited()))
                .hasMessage("match3.shuffle.notFound");
    }

    @Test
    void leetcodeInputAndOutputAreNestedLists() throws BadInputException {
        DocumentReader<Match3Board> reader = new DocumentReader<>(MATCH3, Match3Format.LEETCODE);
        assertThat(Cases.answer(
                        reader.read(DecodedText.of("Input: board = [[110,5,2000],\n [7, 7.0, 7]]\nOutput: [[1]]"))))
                .isEqualTo("[[0,0,0],[110,5,2000]]\n");
        assertThat(Cases.error(MATCH3, "[[1,2],\n[3")).contains("line 2", "cut short");
        assertThat(Cases.error(MATCH3, "[[1,2],[3]]")).contains("expected 2 cells");
        assertThat(Cases.error(MATCH3, "[[1,10000]]")).contains("column 5", "9,999");
    }
}
