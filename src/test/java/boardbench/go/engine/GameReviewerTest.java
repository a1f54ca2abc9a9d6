package boardbench.go.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import boardbench.core.BadInputException;
import boardbench.core.Size;
import boardbench.core.TaskMonitor;
import boardbench.go.TestGames;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.GameTransforms;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.go.solve.Replay;
import boardbench.i18n.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameReviewerTest {
    private static final String RECORD = "(;SZ[9]KM[6.5];B[ee];W[cg];B[ai]C[mine](;W[gg])(;W[gc]C[idea]))";

    private final List<Review> updates = new ArrayList<>();

    private Review review(KataGo engine, OptionalInt visits) throws BadInputException {
        return GameReviewer.review(
                engine, TestGames.game(RECORD).mainLine(), visits, TaskMonitor.unlimited(), updates::add);
    }

    private Review review() throws BadInputException {
        try (KataGo engine = ScriptedKataGo.start(ScriptedKataGo.ANSWER)) {
            return review(engine, OptionalInt.of(20));
        }
    }

    @Test
    void theWholeGameIsSearchedCoarselyBeforeAnyPositionIsSearchedDeeply() throws BadInputException {
        Review review = review();
        assertThat(updates).hasSize(10);
        assertThat(updates.get(4).moves()).hasSize(4);
        assertThat(updates.get(4).visits()).isEqualTo(KataGo.MIN_VISITS);
        assertThat(review.visits()).isEqualTo(20);
        assertThat(review.moves()).extracting(ReviewedMove::loss).containsExactly(0.0, 0.0, 10.0, 0.0);
        assertThat(review.mistakes(5))
                .extracting(move -> Messages.format(move.describe(new Size(9, 9))))
                .containsExactly("Black 3 at A1 loses 10.0 points. C3 is best.");
    }

    @Test
    void withoutChosenVisitsTheMistakesGetTheDeepestSearch() throws BadInputException {
        try (KataGo engine = ScriptedKataGo.start(ScriptedKataGo.ANSWER)) {
            Review review = review(engine, OptionalInt.empty());
            assertThat(review.evaluation(3).orElseThrow().visits()).isGreaterThan(review.visits());
        }
    }

    @Test
    void variationsAreAddedOnceAndTheFiguresAreReadBack() throws BadInputException {
        Review review = review();
        Game game = TestGames.game(TestGames.toSgfFile(review.withVariations(review.mistakes(5), Messages::format)));
        assertThat(TestGames.sgf(game))
                .contains(
                        "B[ai]C[mineBlack 3 at A1 loses 10.0 points. C3 is best.]",
                        "BM[1]",
                        "(;W[gc]C[idea])",
                        "(;B[cg];W[];B[df])");
        Review read = Review.read(game.mainLine());
        assertThat(read.moves()).isEqualTo(review.moves());
        assertThat(read.withVariations(read.mistakes(5), Messages::format)).isEqualTo(game);

        Review transformed = Review.read(
                GameTransforms.swapColours(GameTransforms.flip(game)).mainLine());
        assertThat(transformed.mistakes(5))
                .extracting(move -> Messages.format(move.describe(game.size())))
                .containsExactly("White 3 at J1 loses 10.0 points. G3 is best.");
        assertThat(transformed.evaluation(0).orElseThrow().winRate()).hasValue(0.75);
    }

    @Test
    void sabakisChancesOfWinningAreRead() throws BadInputException {
        Review review =
                Review.read(TestGames.game("(;B[pd]SBKV[46.5];W[dd]SBKV[oops])").mainLine());
        assertThat(review.evaluation(1).orElseThrow().winRate()).hasValue(0.465);
        assertThat(review.evaluation(2)).isEmpty();
    }

    @Test
    void aReviewHoldsUpToTheFirstPositionThatAnEditChanges() throws BadInputException {
        Review review = review();
        assertThat(review.carriedTo(
                                TestGames.game(RECORD.replace("mine", "yours")).mainLine())
                        .moves())
                .hasSize(4);
        assertThat(review.carriedTo(TestGames.game(RECORD.replace("ai", "bh")).mainLine())
                        .moves())
                .hasSize(2);
        assertThat(review.carriedTo(TestGames.game(RECORD.replace("6.5", "0.5")).mainLine())
                        .isEmpty())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "exit 1 | engine.ended",
                "echo Segmentation fault | engine.badOutput",
                "echo '[1' | engine.badOutput",
                "echo '{\"id\":\"other\"}' | engine.badOutput",
                "echo '{\"id\":\"'$id'\",\"moveInfos\":[],\"rootInfo\":{}}' | engine.badOutput",
                "echo '{\"id\":\"'$id'\",\"error\":\"Illegal move\"}' | engine.refused"
            })
    void aFailureKeepsTheResultsBeforeIt(String failure, String key) throws EngineException {
        try (KataGo engine =
                ScriptedKataGo.start("if [ $id = 5 ]; then " + failure + "; continue; fi\n" + ScriptedKataGo.ANSWER)) {
            assertThatThrownBy(() -> review(engine, OptionalInt.of(20))).hasMessage(key);
            assertThat(updates.get(updates.size() - 1).mistakes(5)).hasSize(1);
        }
    }

    @Test
    void aHungEngineIsStopped() throws EngineException {
        try (KataGo engine = ScriptedKataGo.start("sleep 600", Duration.ofMillis(200))) {
            assertThatThrownBy(() -> review(engine, OptionalInt.empty())).hasMessage("engine.silent");
            assertThat(engine.isRunning()).isFalse();
        }
    }

    @Test
    void aCancelledReviewLeavesTheEngineUsable() throws BadInputException {
        GameLine line = TestGames.game(RECORD).mainLine();
        TaskMonitor monitor = TaskMonitor.unlimited();
        try (KataGo engine = ScriptedKataGo.start(ScriptedKataGo.ANSWER)) {
            assertThatThrownBy(() -> GameReviewer.review(engine, line, OptionalInt.empty(), monitor, review -> {
                        if (review.evaluation(4).isPresent()) {
                            monitor.cancel();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
            assertThat(engine.evaluate(new Replay(line), 3, 7, TaskMonitor.unlimited())
                            .visits())
                    .isEqualTo(7);
            assertThat(engine.generateMove(new Replay(line), 1, TaskMonitor.unlimited()))
                    .contains(Move.at(StoneColour.WHITE, 6, 2));
        }
    }
}
