package boardbench.match3.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.i18n.Message;
import boardbench.match3.solve.Strategy;
import boardbench.puzzle.Verdict;
import boardbench.ui.tool.PlayTool;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Plays the level: two clicks or a drag swap two tiles. {@code preview} paints the swap that a list points at. */
record SwapTool(GameController game, Consumer<Pen> preview) implements PlayTool {
    @Override
    public Message status() {
        Strategy replayed = game.replayedProperty().get();
        return replayed == null
                ? Message.of("match3.ui.hint.swap")
                : Message.of("match3.ui.hint.replay", replayed.title());
    }

    @Override
    public Gesture gesture() {
        return Gesture.CLICK;
    }

    @Override
    public Optional<Consumer<Cell>> pickUp(Cell from) {
        return Optional.of(to -> {
            if (to.equals(from)) {
                put(List.of(from));
            } else {
                game.swapSelector().drag(from, to);
            }
        });
    }

    @Override
    public void put(List<Cell> stroke) {
        game.takeOver();
        game.swapSelector().select(stroke.get(0));
    }

    @Override
    public void remove(List<Cell> stroke) {
        game.swapSelector().clear();
    }

    @Override
    public void paintOverlay(Pen pen) {
        game.swapSelector().paint(pen);
        preview.accept(pen);
    }

    @Override
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(game.turnProperty().get())
                .map(turn -> turn.verdict(game.cascadeShownProperty().get()));
    }

    /** The answer is that of the latest cascade, which the user has seen. */
    @Override
    public boolean hidesAnswer() {
        return false;
    }

    @Override
    public boolean canHint() {
        return game.canSwap();
    }

    @Override
    public void hint() {
        game.hint();
    }

    @Override
    public boolean canRestart() {
        return game.isPlaying();
    }

    @Override
    public void restart() {
        game.start();
    }
}
