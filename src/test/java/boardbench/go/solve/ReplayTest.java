package boardbench.go.solve;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameLine;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static Replay replay(String sgf) throws BadInputException {
        return new Replay(TestGames.game(sgf).mainLine());
    }

    @Test
    void findsKoSuicideOccupiedPointsAndRepeatedColours() throws BadInputException {
        String ko = "(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb]";
        assertThat(replay(ko + ";W[bb])").illegalMoves()).containsExactly(new Replay.IllegalMove(2, RuleViolation.KO));
        assertThat(replay(ko + ";W[ee];B[ed];W[bb])").illegalMoves()).isEmpty();
        assertThat(replay("(;SZ[5]AB[ba][ab];W[aa];B[ba];B[ee])").illegalMoves())
                .extracting(Replay.IllegalMove::violation)
                .containsExactly(RuleViolation.SUICIDE, RuleViolation.OCCUPIED, RuleViolation.SAME_COLOUR);
    }

    @ParameterizedTest
    @CsvSource({
        "Japanese,1,1",
        "Chinese,1,1",
        "Tromp-Taylor,0,1",
        "GOE,0,1",
        "Ing,0,1",
        "NZ,0,0",
        "koSIMPLEscoreAREAtaxNONEsui1,0,1",
        "koSIMPLEscoreAREAtaxNONEsui0,1,1"
    })
    void theRecordsRulesDecideWhetherSuicideIsAFault(String rules, int twoStones, int oneStone)
            throws BadInputException {
        Replay two = replay("(;SZ[3]RU[" + rules + "]AB[aa]AW[ca][ab][bb];B[ba])");
        assertThat(two.illegalMoves()).hasSize(twoStones);
        assertThat(two.positionAfter(1).rows()).containsExactly("..O", "OO.", "...");
        assertThat(replay("(;SZ[3]RU[" + rules + "]AW[ba][ab];B[aa])").illegalMoves())
                .hasSize(oneStone);
    }

    @Test
    void aHandicapMayBePlayedAsMoves() throws BadInputException {
        assertThat(replay("(;HA[3];B[aa];B[cc];B[ee];W[gg];B[ii])").illegalMoves())
                .isEmpty();
        assertThat(replay("(;HA[2];B[aa];B[cc];B[ee];W[gg])").illegalMoves())
                .containsExactly(new Replay.IllegalMove(3, RuleViolation.SAME_COLOUR));
        assertThat(replay("(;HA[2]AB[gg][ii];B[aa];B[cc])").illegalMoves()).hasSize(1);
        assertThat(replay("(;HA[4];B[aa];W[cc];W[ee])").illegalMoves()).hasSize(1);
    }

    @Test
    void takingBackTwoStonesOrASnapbackIsNoKo() throws BadInputException {
        assertThat(replay("(;SZ[5]AW[aa][ba][da][cb]AB[ab][bb];B[ca];W[ba])").illegalMoves())
                .isEmpty();
        assertThat(replay("(;SZ[5]AW[aa][ca][bb][ac][cb]AB[ab];B[ba];W[aa])").illegalMoves())
                .isEmpty();
    }

    @Property(seed = "4", tries = 120)
    void positionsAgreeWithRemovingEveryChainWithoutALiberty(@ForAll Random random) throws BadInputException {
        Replay replay = replay(TestGames.randomCrowdedGame(random));
        GameLine line = replay.line();
        int side = line.game().size().rows();
        Map<Cell, StoneColour> stones = new HashMap<>();
        for (int step = 0; step <= line.length(); step++) {
            SgfPoints.parseList(line.node(step).values("AB"), line.game().size())
                    .forEach(point -> stones.put(point, StoneColour.BLACK));
            SgfPoints.parseList(line.node(step).values("AW"), line.game().size())
                    .forEach(point -> stones.put(point, StoneColour.WHITE));
            Move move = line.node(step).move();
            if (move != null && move.point() != null) {
                stones.put(move.point(), move.colour());
                move.point()
                        .neighbours()
                        .forEach(next -> capture(stones, next, move.colour().opponent(), side));
                capture(stones, move.point(), move.colour(), side);
            }
            Position position = replay.positionAfter(step);
            assertThat(IntStream.range(0, side * side))
                    .allMatch(i -> position.at(i / side, i % side) == stones.get(new Cell(i / side, i % side)));
        }
    }

    @Property(seed = "5", tries = 60)
    void reusingTheReplayBeforeAnEditGivesTheSameResult(@ForAll Random random) {
        List<Cell> points = Stream.generate(() -> new Cell(random.nextInt(6), random.nextInt(6)))
                .limit(255 + random.nextInt(3) + 256L * random.nextInt(3))
                .toList();
        Replay previous = new Replay(Game.of(points).mainLine());
        for (int edit = 0; edit < 6; edit++) {
            int length = previous.line().length();
            GameCursor cursor =
                    new GameCursor(previous.line(), length - random.nextInt(random.nextBoolean() ? 3 : length));
            Cell point = new Cell(random.nextInt(6), random.nextInt(6));
            GameCursor.Edit edited = switch (random.nextInt(5)) {
                case 0 -> cursor.insert(new Move(StoneColour.WHITE, point));
                case 1 -> cursor.deleteMove();
                case 2 -> cursor.setUp(point, StoneColour.BLACK, null);
                case 3 -> cursor.replaceNode(cursor.node().with("KO", List.of("")));
                default -> cursor.replaceNode(cursor.node().withText("C", "A comment"));
            };
            GameLine line = edited.game().mainLine();
            Replay reused = new Replay(line, previous);
            Replay fresh = new Replay(line);
            assertThat(reused.illegalMoves()).isEqualTo(fresh.illegalMoves());
            for (int step = line.length(); step >= 0; step -= 37) {
                assertThat(reused.positionAfter(step).rows())
                        .isEqualTo(fresh.positionAfter(step).rows());
            }
            previous = reused;
        }
    }

    private static void capture(Map<Cell, StoneColour> stones, Cell start, StoneColour colour, int side) {
        if (stones.get(start) == colour) {
            List<Cell> chain = start.floodFill(side, side, cell -> stones.get(cell) == colour);
            if (chain.stream()
                    .flatMap(cell -> cell.neighbours().stream())
                    .noneMatch(cell -> cell.isWithin(side, side) && !stones.containsKey(cell))) {
                chain.forEach(stones::remove);
            }
        }
    }
}
