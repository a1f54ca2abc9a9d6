package boardbench.match3.ui;

import boardbench.document.Document;
import boardbench.i18n.Message;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.LevelRules;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.GamePosition;
import boardbench.option.OptionValues;
import boardbench.puzzle.Verdict;
import boardbench.ui.session.PlayCopy;
import java.util.List;

/**
 * A position of a game as the tab displays it. Its document makes the solver repeat the move's cascade with the same
 * new tiles, so the tab's player can animate it.
 *
 * @param remainingBefore for each goal, the tiles that were needed before the move
 * @param settled whether the document holds the board for the next move, and no longer the cascade
 */
record Turn(Document<Match3Board> document, GamePosition game, List<Integer> remainingBefore, boolean settled)
        implements PlayCopy.Position<Match3Board> {
    static Turn of(Document<Match3Board> design, GamePosition game, List<Integer> remainingBefore) {
        OptionValues refill =
                OptionValues.of(Match3Format.REFILL, true).with(Match3Format.REFILL_SEED, game.refillSeed());
        return new Turn(design.withBoard(game.cascadeStart()).withFormatOptions(refill), game, remainingBefore, false);
    }

    Turn settle() {
        return new Turn(document.withBoard(game.board()), game, remainingBefore, true);
    }

    boolean awaitsShuffle() {
        return game.shuffled() && !settled;
    }

    /** The state of the game in words. Its end is only told once the cascade has been shown. */
    Verdict verdict(boolean cascadeShown) {
        LevelRules rules = game.board().rules();
        int movesLeft = rules.moveLimit() - game.moves();
        return switch (cascadeShown ? game.status() : GamePosition.Status.PLAYING) {
            case WON ->
                Verdict.solved(
                        Message.of("match3.play.won"),
                        Message.of("match3.play.won.detail", game.moves(), rules.moveLimit()));
            case OUT_OF_MOVES ->
                Verdict.impossible(
                        Message.of("match3.play.lost"),
                        Message.of(
                                "match3.play.lost.detail",
                                game.remaining().stream()
                                        .mapToInt(Integer::intValue)
                                        .sum()));
            case STUCK -> Verdict.impossible(Message.of("match3.play.stuck"), Message.of("match3.play.stuck.detail"));
            case PLAYING ->
                rules.goals().isEmpty()
                        ? new Verdict(
                                Verdict.Kind.UNDECIDED,
                                Message.of("match3.play.free"),
                                Message.of("match3.play.free.detail", game.moves()))
                        : new Verdict(
                                Verdict.Kind.UNDECIDED,
                                Message.of("match3.play.movesLeft", movesLeft),
                                Message.of("match3.play.moves", game.moves(), rules.moveLimit()));
        };
    }
}
