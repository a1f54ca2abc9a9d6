package boardbench.match3.ui;

import boardbench.core.BadInputException;
import boardbench.core.Cell;
import boardbench.core.InputProblem;
import boardbench.core.TaskMonitor;
import boardbench.draw.AxisLabels;
import boardbench.i18n.Message;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.GamePosition;
import boardbench.match3.solve.Strategy;
import boardbench.match3.solve.Swap;
import boardbench.match3.view.Match3Trace;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Plays the selected level on the session's play copy. The tab is in Play mode exactly while that copy has a game. */
final class GameController {
    private static final Duration SHUFFLE_TIME_LIMIT = Duration.ofSeconds(1);
    private static final double PAUSE_MILLIS = 350;

    private final Session<Match3Board, Match3Trace> session;
    private final NotificationCard notifications;
    private final SwapSelector swapSelector;
    private final LatestJob<List<Cell>> swapJob;
    private final ObjectProperty<@Nullable Turn> turn = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Strategy> replayed = new SimpleObjectProperty<>();
    private final BooleanProperty cascadeShown = new SimpleBooleanProperty();
    private final PauseTransition afterCascade = new PauseTransition(javafx.util.Duration.millis(PAUSE_MILLIS));
    private boolean animationPending;

    GameController(TabContext<Match3Board, Match3Trace> context) {
        session = context.session();
        notifications = context.notifications();
        swapSelector = new SwapSelector(session, this::swap);
        swapJob = context.newLatestJob("match3.play.job", TaskMonitor.DEFAULT_TIME_LIMIT);
        swapJob.setOnAborted(this::stopReplay);
        afterCascade.setOnFinished(event -> continueAfterCascade());
        context.onDispose(afterCascade::stop);
        context.onDispose(swapSelector::clear);
        replayed.subscribe(session::refresh);
        context.onChange(this::followSession);
        context.onStep(this::followPlayer);
        context.observe(session.player().playingProperty(), playing -> followPlayer());
    }

    /** The current position, or null in Edit mode. */
    ReadOnlyObjectProperty<@Nullable Turn> turnProperty() {
        return turn;
    }

    boolean isPlaying() {
        return turn.get() != null;
    }

    /** Whether a game is under way and has not ended. */
    boolean canSwap() {
        Turn current = turn.get();
        return current != null && current.game().status() == GamePosition.Status.PLAYING;
    }

    /** Whether the tab's player has reached the end of the latest move. */
    ReadOnlyBooleanProperty cascadeShownProperty() {
        return cascadeShown;
    }

    /** The simulated player that makes the moves, or null if the user does. */
    ReadOnlyObjectProperty<@Nullable Strategy> replayedProperty() {
        return replayed;
    }

    SwapSelector swapSelector() {
        return swapSelector;
    }

    /** The board that the next swap is made on. */
    Match3Board board() {
        Turn current = turn.get();
        return current == null ? session.board() : current.game().board();
    }

    /** Starts a game with new random tiles. */
    void start() {
        start(ThreadLocalRandom.current().nextLong(), null);
    }

    /** Starts the game with a seed. If {@code player} is given, it makes the moves until the user takes over. */
    void start(long seed, @Nullable Strategy player) {
        try {
            GamePosition game =
                    GamePosition.start(session.board(), seed, TaskMonitor.withTimeLimit(SHUFFLE_TIME_LIMIT));
            replayed.set(player);
            show(Turn.of(session.document(), game, game.remaining()), session.playCopy()::start);
        } catch (BadInputException e) {
            showProblem(e.problem());
        }
    }

    void showProblem(InputProblem problem) {
        notifications.showWarning(Message.of("match3.play.refused", problem.message()));
    }

    void stop() {
        session.playCopy().stop();
    }

    void stopReplay() {
        replayed.set(null);
        swapJob.cancel();
    }

    /** Ends any replay and animation, so that the board for the next move is displayed. */
    void takeOver() {
        stopReplay();
        swapSelector.finishSlide();
        session.player().last();
        shuffleIfDead();
    }

    /** Makes the user's swap, or says why it is not allowed. */
    void swap(Cell from, Cell to) {
        takeOver();
        Turn current = turn.get();
        if (current == null) {
            return;
        }
        Optional<Message> reason = current.game().whyInvalid(from, to);
        if (reason.isEmpty()) {
            swapSelector.slide(from, to, () -> play(current, from, to));
            return;
        }
        notifications.showWarning(reason.get());
        if (canSwap()
                && from.neighbours().contains(to)
                && board().grid().get(from) != Match3Board.GAP
                && board().grid().get(to) != Match3Board.GAP) {
            swapSelector.slideAndReturn(from, to);
        }
    }

    private void play(Turn current, Cell from, Cell to) {
        try {
            GamePosition next = current.game().play(from, to, TaskMonitor.withTimeLimit(SHUFFLE_TIME_LIMIT));
            // Undo should return to a still board, and not to the start of the previous cascade.
            settle(current);
            show(Turn.of(session.document(), next, current.game().remaining()), session.playCopy()::push);
        } catch (BadInputException e) {
            stopReplay();
            showProblem(e.problem());
        }
    }

    /** Marks the planner's swap, or without goals the swap that clears most. */
    void hint() {
        takeOver();
        Turn current = turn.get();
        if (current == null || !canSwap()) {
            return;
        }
        GamePosition game = current.game();
        swapJob.start(
                monitor -> game.remaining().isEmpty()
                        ? Swap.ranked(game.board(), monitor)
                                .map(all ->
                                        List.of(all.get(0).from(), all.get(0).to()))
                                .orElseGet(() -> game.nextSwap(Strategy.RANDOM))
                        : game.nextSwap(Strategy.PLANNER),
                cells -> {
                    swapSelector.mark(cells);
                    AxisLabels axes = AxisLabels.countingFrom(1);
                    notifications.showResult(
                            Message.of("match3.play.hint.text", axes.name(cells.get(0)), axes.name(cells.get(1))));
                });
    }

    private void show(Turn next, Consumer<Turn> addToPlayCopy) {
        notifications.clearAfterEdit();
        animationPending = true;
        display(next, addToPlayCopy);
    }

    private void settle(Turn current) {
        display(current.settle(), session.playCopy()::replace);
    }

    private void display(Turn next, Consumer<Turn> addToPlayCopy) {
        swapSelector.clear();
        swapJob.cancel();
        cascadeShown.set(next.settled());
        turn.set(next);
        addToPlayCopy.accept(next);
    }

    /** Follows a change that was made elsewhere, such as Undo or an edit, and starts an animation once it is solved. */
    private void followSession() {
        Turn latest = session.playCopy().position().map(Turn.class::cast).orElse(null);
        if (!Objects.equals(latest, turn.get())) {
            stopReplay();
            swapSelector.clear();
            notifications.clearAfterEdit();
            animationPending = false;
            turn.set(latest);
        }
        if (animationPending && !session.solutions().isSearching()) {
            animationPending = false;
            if (session.trace().length() > 1) {
                session.player().first();
                session.player().togglePlaying();
            }
        }
        followPlayer();
    }

    private void followPlayer() {
        Turn current = turn.get();
        Player player = session.player();
        cascadeShown.set(current != null
                && !animationPending
                && (current.settled() || session.step() == session.trace().length()));
        session.refresh();
        afterCascade.stop();
        if (current != null
                && cascadeShown.get()
                && !player.playingProperty().get()
                && (current.awaitsShuffle() || replayed.get() != null)) {
            afterCascade.play();
        }
    }

    private void continueAfterCascade() {
        Turn current = turn.get();
        Strategy strategy = replayed.get();
        if (shuffleIfDead() || current == null || strategy == null) {
            return;
        }
        if (canSwap()) {
            swapJob.start(
                    monitor -> current.game().nextSwap(strategy),
                    cells -> swapSelector.slide(
                            cells.get(0), cells.get(1), () -> play(current, cells.get(0), cells.get(1))));
        } else {
            stopReplay();
        }
    }

    /** Displays the shuffle that followed the latest cascade, and returns whether there was one to display. */
    private boolean shuffleIfDead() {
        Turn current = turn.get();
        if (current == null || !current.awaitsShuffle()) {
            return false;
        }
        settle(current);
        notifications.showInfo(Message.of("match3.play.shuffled"));
        return true;
    }
}
