package boardbench.tromino;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.Cell;
import boardbench.board.Grid;
import boardbench.document.Document;
import boardbench.puzzle.Verdict;
import boardbench.tromino.solve.Finish;
import boardbench.tromino.solve.HoleCounts;
import boardbench.tromino.solve.Obstacle;
import boardbench.tromino.solve.Pockets;
import boardbench.tromino.solve.Tilings;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RectanglesTest {
    private static final Tromino TROMINO = new Tromino();

    private static Floor anyFloor(Random random, int longest) {
        int rows = 1 + random.nextInt(longest);
        int columns = 1 + random.nextInt(longest);
        return new Floor(
                rows,
                columns,
                rows * columns % 3 == 0 ? null : new Cell(random.nextInt(rows), random.nextInt(columns)));
    }

    @Property(seed = "1", tries = 250)
    void countsAndObstaclesAgreeWithBruteForce(@ForAll Random random) {
        Floor floor = anyFloor(random, 7);
        long count = BruteForce.count(floor);
        assertThat(Obstacle.of(floor) == null).isEqualTo(count > 0);
        assertThat(Tilings.count(floor, Budget.unlimited())).contains(BigInteger.valueOf(count));
        if (floor.hole() != null) {
            assertThat(new HoleCounts(floor.rows(), floor.columns())
                            .at(floor.hole().row(), floor.hole().column()))
                    .isEqualTo(count);
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 8", "11, 5", "2, 14", "14, 14", "10, 13"})
    void theHeatMapAgreesWithTheObstaclesAndTheExactCount(int rows, int columns) {
        HoleCounts counts = new HoleCounts(rows, columns);
        for (int cell = 0; cell < rows * columns; cell++) {
            Cell hole = new Cell(cell / columns, cell % columns);
            assertThat(Long.signum(counts.at(hole.row(), hole.column())))
                    .isEqualTo(Obstacle.of(rows, columns, hole) == null ? 1 : 0);
        }
        assertThat(Tilings.count(new Floor(rows, columns, new Cell(0, 0)), Budget.unlimited()))
                .contains(BigInteger.valueOf(counts.at(0, 0)));
    }

    @Test
    void knowsThePublishedCounts() {
        assertThat(Tilings.count(new Floor(9, 9, null), Budget.unlimited())).contains(BigInteger.valueOf(1_193_600));
        assertThat(Tilings.count(new Floor(2, 300, null), Budget.unlimited())).contains(BigInteger.TWO.pow(100));
        assertThat(new HoleCounts(11, 11).at(0, 0)).isEqualTo(8_272_822_864L);
    }

    @Test
    void everyBoardWithoutAnObstacleIsTiled() {
        for (int rows = 1; rows <= 20; rows++) {
            for (int columns = 1; columns <= 20; columns++) {
                for (int cell = -1; cell < rows * columns; cell += rows + columns > 24 ? 7 : 1) {
                    Floor floor = new Floor(rows, columns, cell < 0 ? null : new Cell(cell / columns, cell % columns));
                    if (Obstacle.of(floor) == null) {
                        assertThat(BruteForce.isTiling(
                                        Cases.numbers(Cases.answer(TROMINO.plain(), floor)), floor.hole()))
                                .as("%s", floor)
                                .isTrue();
                    }
                }
            }
        }
    }

    private static Floor littered(Floor empty, int tries, Random random) {
        Floor floor = empty;
        for (int i = 0; i < tries; i++) {
            Piece piece = new Piece(
                    random.nextInt(floor.rows()), random.nextInt(floor.columns()), Quadrant.at(random.nextInt(4)));
            floor = floor.takes(piece) ? floor.laying(List.of(piece)) : floor;
        }
        return floor;
    }

    private static void assertFinishes(Floor floor, Finish finish) {
        Mosaic whole = Mosaic.laidOn(floor.laying(finish.pieces()));
        int[][] grid = Grid.of(floor.rows(), floor.columns(), whole::numberAt).toArray();
        assertThat(BruteForce.isTiling(grid, floor.hole())).isTrue();
    }

    @Property(seed = "2", tries = 400)
    void aPartialTilingIsFinishedExactlyWhenItCanBe(@ForAll Random random) {
        Floor floor = littered(anyFloor(random, 7), random.nextInt(5), random);
        Finish finish = Finish.of(floor, Budget.unlimited());
        assertThat(finish.verdict().isSolved()).isEqualTo(BruteForce.count(floor) > 0);
        if (finish.verdict().isSolved()) {
            assertFinishes(floor, finish);
        }
    }

    @Property(seed = "3", tries = 25)
    void theLargestBoardByHandIsDecided(@ForAll Random random) throws BadInputException {
        Floor floor = littered(
                new Floor(32, 32, new Cell(random.nextInt(32), random.nextInt(32))), random.nextInt(40), random);
        Finish finish = Finish.of(floor, Budget.of(Budget.USUAL));
        assertThat(finish.verdict().kind()).isNotEqualTo(Verdict.Kind.UNDECIDED);
        if (finish.verdict().isSolved()) {
            assertFinishes(floor, finish);
        }
        Document<Floor> document = Document.blank(TROMINO, TROMINO.plain()).with(floor);
        assertThat(Cases.read(TROMINO, Cases.boardFile(document)).document()).isEqualTo(document);
    }

    @Test
    void aSealedOffCornerIsAPocket() {
        Floor floor = new Floor(8, 8, new Cell(7, 7)).laying(List.of(new Piece(0, 0, Quadrant.TOP_LEFT)));
        assertThat(Pockets.smallest(Mosaic.laidOn(floor))).containsExactly(new Cell(0, 0));
    }

    @Test
    void overlappingPiecesInAFileAreRefused() {
        String file =
                "boardbench 1/puzzle tromino/format plain/boards 1/selected 1/size 2 3/piece 0 0 4/piece 0 1 4/end";
        assertThat(Cases.refusal(TROMINO, Cases.lines(file))).contains("line 8", "three free cells");
    }
}
