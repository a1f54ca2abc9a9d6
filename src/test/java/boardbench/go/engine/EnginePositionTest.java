package boardbench.go.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.core.BadInputException;
import boardbench.go.TestGames;
import boardbench.go.model.GameNode;
import boardbench.go.model.Move;
import boardbench.go.model.SgfPoints;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Position;
import boardbench.go.solve.Replay;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EnginePositionTest {
    @Test
    void anyRecordBecomesStonesAndLegalAlternatingMovesThatGiveTheSamePosition() throws BadInputException {
        Random random = new Random(1);
        for (int game = 0; game < 100; game++) {
            Replay replay = new Replay(
                    TestGames.game(TestGames.randomCrowdedGame(random)).mainLine());
            int step = random.nextInt(replay.line().length() + 1);
            EnginePosition described = EnginePosition.of(replay, step);
            GameNode setup = GameNode.EMPTY;
            for (StoneColour colour : StoneColour.values()) {
                setup = setup.with(
                        colour.setupProperty(),
                        described.stones().stream()
                                .filter(stone -> stone.colour() == colour)
                                .map(stone -> SgfPoints.format(stone.point()))
                                .toList());
            }
            Position position = new Position(described.size());
            position.setUp(setup);
            StoneColour player = described.firstPlayer();
            for (Move move : described.moves()) {
                assertThat(move.colour()).isEqualTo(player);
                assertThat(position.play(move)).isNull();
                player = player.opponent();
            }
            Position expected = replay.positionAfter(step);
            assertThat(player).isEqualTo(described.player());
            assertThat(position.rows()).isEqualTo(expected.rows());
            assertThat(described.komi() + whitesExtraPrisoners(position)).isEqualTo(whitesExtraPrisoners(expected));
        }
    }

    private static int whitesExtraPrisoners(Position position) {
        return position.captures(StoneColour.WHITE) - position.captures(StoneColour.BLACK);
    }

    @Test
    void theKomiIncludesTheHandicapPointsAndIsNeverGuessed() throws BadInputException {
        assertThat(EnginePosition.of(
                                new Replay(TestGames.game("(;RU[Chinese]KM[0.5]HA[2]AB[dd][pp])")
                                        .mainLine()),
                                0)
                        .komi())
                .isEqualTo(2.5);
        assertThatThrownBy(() -> EnginePosition.of(
                        new Replay(TestGames.game("(;KM[usual])").mainLine()), 0))
                .hasMessage("go.score.unclearKomi");
    }
}
