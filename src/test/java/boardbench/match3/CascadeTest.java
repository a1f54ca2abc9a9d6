package boardbench.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.Cases;
import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Grid;
import boardbench.board.Size;
import boardbench.board.text.Text;
import boardbench.document.Reader;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Format;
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
    private static final Match3 MATCH3 = new Match3();
    private static final Format<Tiles> CASCADE = MATCH3.plain().with(Choices.DEFAULTS.with(Match3.CASCADE, true));

    private static Tiles anyBoard(Random random, int rows, int columns) {
        int colours = 2 + random.nextInt(5);
        int holes = 3 + random.nextInt(40);
        return new Tiles(Grid.of(
                1 + random.nextInt(rows),
                1 + random.nextInt(columns),
                (r, c) -> random.nextInt(holes) == 0 ? -random.nextInt(2) : 1 + random.nextInt(colours)));
    }

    @Property(seed = "1", tries = 300)
    void theFastPathsEqualThePlainRescan(@ForAll Random random) {
        Tiles tiles = anyBoard(random, 12, 140);
        int[][] once = tiles.grid().toArray();
        int[][] still = tiles.grid().toArray();
        assertThat(new Elimination(tiles).cleared()).isEqualTo(Rescan.eliminate(once));
        assertThat(new Elimination(tiles).after().grid()).isEqualTo(Grid.owning(once));
        Cascade cascade = new Cascade(tiles, OptionalInt.empty(), Budget.unlimited());
        assertThat(cascade.cleared()).isEqualTo(Rescan.cascade(still));
        assertThat(cascade.result().grid()).isEqualTo(Grid.owning(still));
    }

    @Property(seed = "2", tries = 300)
    void swapsAreRankedAsThePlainRescanRanksThem(@ForAll Random random) {
        Tiles loose = anyBoard(random, 9, 9);
        for (Tiles tiles : List.of(loose, new Elimination(loose).after())) {
            assertThat(Swap.ranked(tiles, Budget.unlimited())).contains(Rescan.swaps(tiles));
            assertThat(Swap.exists(tiles)).isEqualTo(!Rescan.swaps(tiles).isEmpty());
        }
    }

    @Test
    void tilesFallPastAGap() throws BadInputException {
        assertThat(Cases.answer(CASCADE, Cases.board(MATCH3, "1 2 3/4 4 4/# 1 2")))
                .isEqualTo(Cases.lines("0 0 0/1 2 3/# 1 2"));
    }

    @Test
    void anEndlessRefillStopsKeepsFewBoardsAndReplaysAlike() {
        Tiles start = Tiles.empty(24, 24).filled(2, new Random(1));
        Cascade cascade = new Cascade(start, OptionalInt.of(7), Budget.unlimited());
        assertThat(cascade.rounds()).isEqualTo(Cascade.MOST_REFILLS);
        assertThat(cascade.boardsKept()).isLessThanOrEqualTo(16);
        assertThat(cascade.after(777)).isEqualTo(cascade.play(start, 0, 777));
        assertThat(cascade.after(Cascade.MOST_REFILLS)).isEqualTo(cascade.result());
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
        assertThat(Match.all(new Elimination(Cases.board(MATCH3, board)), 9).stream()
                        .map(match -> match.shape().name()))
                .containsExactly(shapes.split(" "));
    }

    @Property(seed = "3", tries = 200)
    void aDealtOrShuffledBoardHasNoMatchAndASwap(@ForAll Random random) throws BadInputException {
        Size size = new Size(2 + random.nextInt(10), 3 + random.nextInt(10));
        int colours = List.of(2, 3, 5, 9999).get(random.nextInt(4));
        Tiles dealt = new Dealer()
                .generate(size, Choices.DEFAULTS.with(Dealer.COLOURS, colours), random, Budget.unlimited())
                .orElseThrow();
        for (Tiles tiles : List.of(dealt, colours == 5 ? Dealer.shuffle(dealt, random, Budget.unlimited()) : dealt)) {
            assertThat(Rescan.eliminate(tiles.grid().toArray())).isZero();
            assertThat(Rescan.swaps(tiles)).isNotEmpty();
            assertThat(Stream.of(tiles.grid().toArray())
                            .flatMapToInt(IntStream::of)
                            .sorted()
                            .toArray())
                    .isEqualTo(Stream.of(dealt.grid().toArray())
                            .flatMapToInt(IntStream::of)
                            .sorted()
                            .toArray());
        }
    }

    @Test
    void anImpossibleRequestGetsItsReason() {
        assertThatThrownBy(() -> Dealer.deal(Tiles.empty(1, 3), 4, new Random(1), Budget.unlimited()))
                .hasMessage("match3.deal.noRoom");
        assertThatThrownBy(() -> Dealer.deal(Tiles.empty(8, 8), 1, new Random(1), Budget.unlimited()))
                .hasMessage("match3.deal.oneColour");
        assertThatThrownBy(() -> Dealer.shuffle(Cases.board(MATCH3, "1 1 1 1"), new Random(1), Budget.unlimited()))
                .hasMessage("match3.shuffle.notFound");
    }

    @Test
    void leetcodesListsAreReadFromItsPageAndAnsweredInKind() throws BadInputException {
        Reader<Tiles> reader = new Reader<>(MATCH3, TilesFormat.LEETCODE);
        assertThat(Cases.answer(reader.read(Text.of("Input: board = [[110,5,2000],\n [7, 7.0, 7]]\nOutput: [[1]]"))))
                .isEqualTo("[[0,0,0],[110,5,2000]]\n");
        assertThat(Cases.refusal(MATCH3, "[[1,2],\n[3")).contains("line 2", "cut short");
        assertThat(Cases.refusal(MATCH3, "[[1,2],[3]]")).contains("expected 2 cells");
        assertThat(Cases.refusal(MATCH3, "[[1,10000]]")).contains("column 5", "9,999");
    }
}
