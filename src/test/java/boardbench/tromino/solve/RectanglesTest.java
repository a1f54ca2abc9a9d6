package boardbench.tromino.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Grid;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.puzzle.Verdict;
import boardbench.tromino.BruteForce;
import boardbench.tromino.TrominoPuzzle;
import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RectanglesTest {
    private static final TrominoPuzzle TROMINO = new TrominoPuzzle();

    private static TrominoBoard randomBoard(Random random, int maxSide) {
        int rows = 1 + random.nextInt(maxSide);
        int columns = 1 + random.nextInt(maxSide);
        return new TrominoBoard(
                rows,
                columns,
                rows * columns % 3 == 0 ? null : new Cell(random.nextInt(rows), random.nextInt(columns)));
    }

    @Property(seed = "1", tries = 250)
    void countsAndNoTilingReasonsAgreeWithBruteForce(@ForAll Random random) {
        TrominoBoard board = randomBoard(random, 7);
        long count = BruteForce.count(board);
        assertThat(NoTilingReason.of(board) == null).isEqualTo(count > 0);
        assertThat(TilingCounter.count(board, TaskMonitor.unlimited())).contains(BigInteger.valueOf(count));
        if (board.hole() != null) {
            assertThat(new TilingCountsByHole(board.rows(), board.columns())
                            .at(board.hole().row(), board.hole().column()))
                    .isEqualTo(count);
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 8", "11, 5", "2, 14", "14, 14", "10, 13"})
    void countsByHoleAgreeWithNoTilingReasonsAndTheExactCount(int rows, int columns) {
        TilingCountsByHole counts = new TilingCountsByHole(rows, columns);
        for (int cell = 0; cell < rows * columns; cell++) {
            Cell hole = new Cell(cell / columns, cell % columns);
            assertThat(Long.signum(counts.at(hole.row(), hole.column())))
                    .isEqualTo(NoTilingReason.of(rows, columns, hole) == null ? 1 : 0);
        }
        assertThat(TilingCounter.count(new TrominoBoard(rows, columns, new Cell(0, 0)), TaskMonitor.unlimited()))
                .contains(BigInteger.valueOf(counts.at(0, 0)));
    }

    @Test
    void agreesWithThePublishedCounts() {
        assertThat(TilingCounter.count(new TrominoBoard(9, 9, null), TaskMonitor.unlimited()))
                .contains(BigInteger.valueOf(1_193_600));
        assertThat(TilingCounter.count(new TrominoBoard(2, 300, null), TaskMonitor.unlimited()))
                .contains(BigInteger.TWO.pow(100));
        assertThat(new TilingCountsByHole(11, 11).at(0, 0)).isEqualTo(8_272_822_864L);
    }

    @Test
    void everyTileableBoardIsTiled() {
        for (int rows = 1; rows <= 20; rows++) {
            for (int columns = 1; columns <= 20; columns++) {
                for (int cell = -1; cell < rows * columns; cell += rows + columns > 24 ? 7 : 1) {
                    TrominoBoard board =
                            new TrominoBoard(rows, columns, cell < 0 ? null : new Cell(cell / columns, cell % columns));
                    if (NoTilingReason.of(board) == null) {
                        assertThat(BruteForce.isTiling(
                                        Cases.numbers(Cases.answer(TROMINO, TROMINO.plainFormat(), board)),
                                        board.hole()))
                                .as("%s", board)
                                .isTrue();
                    }
                }
            }
        }
    }

    private static TrominoBoard withRandomPieces(TrominoBoard empty, int tries, Random random) {
        TrominoBoard board = empty;
        for (int i = 0; i < tries; i++) {
            Piece piece = new Piece(
                    random.nextInt(board.rows()), random.nextInt(board.columns()), Quadrant.at(random.nextInt(4)));
            board = board.canPlace(piece) ? board.withPieces(List.of(piece)) : board;
        }
        return board;
    }

    private static void assertFinishes(TrominoBoard board, PartialTilingResult result) {
        StoredTiling whole = StoredTiling.ofPlacedPieces(board.withPieces(result.remainingPieces()));
        int[][] grid = Grid.of(board.rows(), board.columns(), whole::numberAt).toArray();
        assertThat(BruteForce.isTiling(grid, board.hole())).isTrue();
    }

    @Property(seed = "2", tries = 400)
    void aPartialTilingIsFinishedExactlyWhenItCanBe(@ForAll Random random) {
        TrominoBoard board = withRandomPieces(randomBoard(random, 7), random.nextInt(5), random);
        PartialTilingResult result = PartialTilingResult.of(board, TaskMonitor.unlimited());
        assertThat(result.verdict().isSolved()).isEqualTo(BruteForce.count(board) > 0);
        if (result.verdict().isSolved()) {
            assertFinishes(board, result);
        }
    }

    @Property(seed = "3", tries = 25)
    void theLargestManualBoardIsDecided(@ForAll Random random) throws BadInputException {
        TrominoBoard board = withRandomPieces(
                new TrominoBoard(32, 32, new Cell(random.nextInt(32), random.nextInt(32))), random.nextInt(40), random);
        PartialTilingResult result =
                PartialTilingResult.of(board, TaskMonitor.withTimeLimit(TaskMonitor.DEFAULT_TIME_LIMIT));
        assertThat(result.verdict().kind()).isNotEqualTo(Verdict.Kind.UNDECIDED);
        if (result.verdict().isSolved()) {
            assertFinishes(board, result);
        }
        Document<TrominoBoard> document =
                Document.blank(TROMINO, TROMINO.plainFormat()).withBoard(board);
        assertThat(Cases.read(TROMINO, Cases.boardFile(document)).document()).isEqualTo(document);
    }

    @Test
    void findsASealedOffCorner() {
        TrominoBoard board =
                new TrominoBoard(8, 8, new Cell(7, 7)).withPieces(List.of(new Piece(0, 0, Quadrant.TOP_LEFT)));
        assertThat(SealedRegions.smallest(StoredTiling.ofPlacedPieces(board))).containsExactly(new Cell(0, 0));
    }

    @Test
    void overlappingPiecesInAFileAreRefused() {
        String file =
                "boardbench 1/puzzle tromino/format plain/boards 1/selected 1/size 2 3/piece 0 0 4/piece 0 1 4/end";
        assertThat(Cases.error(TROMINO, Cases.lines(file))).contains("line 8", "three free cells");
    }
}
