package boardbench.ui.session;

import boardbench.draw.Picture;
import boardbench.puzzle.Trace;
import boardbench.puzzle.code.CodeTrace;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * The current step of a trace, and the clock that plays it. While a program runs {@linkplain #showLines line by line},
 * its steps are displayed and played instead, and editors keep seeing the puzzle's own {@link #trace} and {@link #step}.
 */
public final class Player<T extends Trace> {

    /** Steps that follow each other faster than this are not animated. */
    private static final double MIN_ANIMATED_SECONDS = 0.05;

    private final ObjectProperty<PlaybackSpeed> speed = new SimpleObjectProperty<>(PlaybackSpeed.TIMES_2);
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final BooleanProperty reduceMotion = new SimpleBooleanProperty();
    private final ChangeNotifier traceChanges = new ChangeNotifier();
    private final ChangeNotifier stepChanges = new ChangeNotifier();
    private final ChangeNotifier frameChanges = new ChangeNotifier();
    private final Clock clock = new Clock();
    private T trace;
    private @Nullable Lines lines;

    /** The step of the displayed trace. */
    private int step;

    /** Whether the clock runs backwards. It then undoes the animation of the step after {@link #step}. */
    private boolean backwards;

    /** How far the step's animation has come, from 0 to 1. */
    private double phase = 1;

    private double secondsInStep;

    /** A program's trace, the source of a new one for other view options, and the puzzle's step when it started. */
    private record Lines(CodeTrace trace, Supplier<CodeTrace> source, int puzzleStep) {}

    Player(T trace) {
        this.trace = trace;
        step = trace.editingStep();
    }

    public T trace() {
        return trace;
    }

    /** The step of the puzzle's own trace. If that trace shows the same program, it follows the lines. */
    public int step() {
        if (lines == null) {
            return step;
        }
        return trace instanceof CodeTrace ? trace.correspondingStep(lines.trace(), step) : lines.puzzleStep();
    }

    /** The trace that the board, the caption and the slider show. */
    public Trace displayedTrace() {
        return lines == null ? trace : lines.trace();
    }

    public int displayedStep() {
        return step;
    }

    public boolean showsLines() {
        return lines != null;
    }

    /** Displays a program's trace until the next {@link #goTo} or the next change of the board. */
    public void showLines(Supplier<CodeTrace> source) {
        int from = step();
        CodeTrace next = source.get();
        lines = new Lines(next, source, from);
        seek(from == trace.length() ? 0 : next.correspondingStep(trace, from));
    }

    /** The picture of the current frame. */
    public Picture picture() {
        return backwards && phase < 1
                ? displayedTrace().picture(step + 1, 1 - phase)
                : displayedTrace().picture(step, phase);
    }

    public ObjectProperty<PlaybackSpeed> speedProperty() {
        return speed;
    }

    public ReadOnlyBooleanProperty playingProperty() {
        return playing.getReadOnlyProperty();
    }

    /** Whether steps appear at once, without animation. */
    public BooleanProperty reduceMotionProperty() {
        return reduceMotion;
    }

    /** Tells {@code subscriber} the current trace, and every later one. */
    public Subscription subscribeToTrace(Consumer<? super T> subscriber) {
        return traceChanges.subscribe(() -> subscriber.accept(trace));
    }

    /** Runs {@code subscriber} now, and whenever the step or the trace changes. */
    public Subscription subscribeToStep(Runnable subscriber) {
        return stepChanges.subscribe(subscriber);
    }

    /** Runs {@code subscriber} now, and whenever the board must be painted again. */
    public Subscription subscribeToFrames(Runnable subscriber) {
        return frameChanges.subscribe(subscriber);
    }

    /** Pauses at a step of the puzzle's own trace, or at the nearest step that exists. */
    public void goTo(int target) {
        lines = null;
        seek(target);
    }

    /** Like {@link #goTo}, for a step of the displayed trace. */
    public void seek(int target) {
        clock.stop();
        playing.set(false);
        setStep(Math.max(0, Math.min(length(), target)), 1);
    }

    public void first() {
        seek(0);
    }

    public void back() {
        if (step > 0 && displayedTrace().animatesBackwards()) {
            playing.set(false);
            animate(step - 1, true);
        } else {
            seek(step - 1);
        }
    }

    public void forward() {
        playing.set(false);
        if (step < length()) {
            animate(step + 1, false);
        }
    }

    public void last() {
        seek(length());
    }

    public void pause() {
        seek(step);
    }

    /** Plays or pauses. At the last step, playing starts again from the first. */
    public void togglePlaying() {
        if (playing.get()) {
            pause();
        } else if (length() > 0) {
            playing.set(true);
            animate(step == length() ? 0 : step + 1, false);
        }
    }

    /** Plays towards the first step, or pauses. */
    public void toggleBackwards() {
        if (playing.get()) {
            pause();
        } else if (step > 0) {
            playing.set(true);
            animate(step - 1, true);
        }
    }

    /** Requests a new frame, for an editor whose overlay has changed. */
    public void repaint() {
        frameChanges.fireChanged();
    }

    void show(T next, int target) {
        trace = next;
        goTo(target);
        traceChanges.fireChanged();
    }

    /** Replaces the trace with one of the same board for other view options, and stays at the corresponding step. */
    void retrace(T next) {
        int puzzleStep = next.correspondingStep(trace, step());
        if (lines == null) {
            show(next, puzzleStep);
            return;
        }
        CodeTrace before = lines.trace();
        CodeTrace after = lines.source().get();
        trace = next;
        lines = new Lines(after, lines.source(), puzzleStep);
        seek(after.correspondingStep(before, step));
        traceChanges.fireChanged();
    }

    private int length() {
        return displayedTrace().length();
    }

    private boolean isAnimated() {
        return !reduceMotion.get() && (!backwards || displayedTrace().animatesBackwards());
    }

    private void animate(int target, boolean inReverse) {
        secondsInStep = 0;
        backwards = inReverse;
        setStep(target, isAnimated() ? 0 : 1);
        clock.restart();
    }

    private void advance(double seconds) {
        secondsInStep += seconds;
        double duration = displayedTrace().animationSeconds();
        double interval = playing.get() ? 1 / speed.get().stepsPerSecond(length()) : duration;
        int remaining = backwards ? step : length() - step;
        int dueSteps = playing.get() ? (int) Math.min(remaining, secondsInStep / interval) : 0;
        secondsInStep -= dueSteps * interval;
        double newPhase = interval < MIN_ANIMATED_SECONDS || !isAnimated()
                ? 1
                : Math.min(1, secondsInStep / Math.min(duration, interval));
        if (dueSteps > 0) {
            setStep(backwards ? step - dueSteps : step + dueSteps, newPhase);
        } else if (newPhase != phase) {
            phase = newPhase;
            repaint();
        }
        if (newPhase == 1 && (dueSteps == remaining || !playing.get())) {
            clock.stop();
            playing.set(false);
        }
    }

    private void setStep(int newStep, double newPhase) {
        step = newStep;
        phase = newPhase;
        stepChanges.fireChanged();
        repaint();
    }

    /** Runs only during an animation, so that an idle window does no work. */
    private final class Clock extends AnimationTimer {
        private long lastNanos;

        void restart() {
            lastNanos = System.nanoTime();
            start();
        }

        @Override
        public void handle(long pulse) {
            long now = System.nanoTime();
            double seconds = (now - lastNanos) / 1e9;
            lastNanos = now;
            advance(seconds);
        }
    }
}
