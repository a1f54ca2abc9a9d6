package boardbench.go.model;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.go.TestGames;
import org.junit.jupiter.api.Test;

class MoveMarkTest {
    @Test
    void aMarkReplacesTheOneBeforeAndSurvivesSaving() throws BadInputException {
        Game game = TestGames.game("(;B[pd]BM[])");
        assertThat(MoveMark.of(game.mainLine().node(1))).contains(MoveMark.BAD);
        for (MoveMark mark : MoveMark.values()) {
            GameCursor cursor = new GameCursor(game.mainLine(), 1);
            game = TestGames.game(TestGames.sgf(
                    cursor.replaceNode(MoveMark.set(cursor.node(), mark)).game()));
            assertThat(MoveMark.of(game.mainLine().node(1))).contains(mark);
            assertThat(game.mainLine().node(1).properties()).hasSize(1);
        }
        assertThat(MoveMark.set(game.mainLine().node(1), null).properties()).isEmpty();
    }
}
