package boardbench.go.model;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.Size;
import boardbench.go.TestGames;
import boardbench.go.solve.Replay;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameTransformsTest {
    @Test
    void turningAGameCommutesWithReplayingIt() throws BadInputException {
        Random random = new Random(18);
        for (int round = 0; round < 150; round++) {
            // One more row than columns, so that a mix-up of the two cannot go unnoticed.
            Game square = TestGames.game(TestGames.randomCrowdedGame(random));
            Game game = square.withRoot(
                    new Size(square.size().rows() + 1, square.size().columns()), square.root());
            checkCommutes(game, GameTransforms::rotate, GameTransformsTest::rotateRows);
            checkCommutes(
                    game,
                    GameTransforms::flip,
                    rows -> rows.stream()
                            .map(row -> new StringBuilder(row).reverse().toString())
                            .toList());
            checkCommutes(
                    game,
                    GameTransforms::swapColours,
                    rows -> rows.stream()
                            .map(row -> row.replace('X', 'x').replace('O', 'X').replace('x', 'O'))
                            .toList());
        }
    }

    private static void checkCommutes(Game game, UnaryOperator<Game> turnGame, UnaryOperator<List<String>> turnRows) {
        Replay original = new Replay(game.mainLine());
        Replay turned = new Replay(turnGame.apply(game).mainLine());
        for (int step = original.line().length(); step >= 0; step -= 17) {
            assertThat(turned.positionAfter(step).rows())
                    .isEqualTo(turnRows.apply(original.positionAfter(step).rows()));
        }
        assertThat(turned.illegalMoves()).isEqualTo(original.illegalMoves());
        assertThat(Stream.iterate(game, turnGame).skip(4).findFirst()).contains(game);
    }

    private static List<String> rotateRows(List<String> rows) {
        return IntStream.range(0, rows.get(0).length())
                .mapToObj(column -> {
                    StringBuilder turned = new StringBuilder();
                    rows.forEach(row -> turned.insert(0, row.charAt(column)));
                    return turned.toString();
                })
                .toList();
    }

    @Test
    void marksRectanglesAndVariationsAreRotated() throws BadInputException {
        Game game = TestGames.game("(;SZ[4:3]AB[aa:bb]VW[]LB[da:a:b]AR[aa:dc](;B[ac]TW[cb])(;B[]C[aa]))");
        assertThat(TestGames.sgf(GameTransforms.rotate(game)))
                .isEqualTo("(;SZ[3:4]AB[ba:cb]VW[]LB[cd:a:b]AR[ca:ad](;B[aa]TW[bc])(;B[]C[aa]))");
    }

    @Test
    void thePlayersTheResultAndTheKomiChangeSides() throws BadInputException {
        Game game = TestGames.game("(;PB[Ann]BR[3d]KM[6.5]RE[B+R]AB[aa]PL[W];W[bb]WL[30]TB[cc])");
        assertThat(TestGames.sgf(GameTransforms.swapColours(game)))
                .isEqualTo("(;PW[Ann]WR[3d]KM[-6.5]RE[W+R]AW[aa]PL[B];B[bb]BL[30]TW[cc])");
        assertThat(TestGames.sgf(GameTransforms.swapColours(TestGames.game("(;RE[Black wins (W was late)])"))))
                .isEqualTo("(;RE[White wins (B was late)])");
    }

    @Test
    void theLongestLineNeedsNoRecursion() {
        Game game = Game.of(Collections.nCopies(Game.MAX_MOVES, new Cell(0, 0)));
        assertThat(GameTransforms.flip(game)).isEqualTo(Game.of(Collections.nCopies(Game.MAX_MOVES, new Cell(0, 18))));
    }
}
