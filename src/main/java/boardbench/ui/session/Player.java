package boardbench.ui.session;

import boardbench.draw.Picture;
import boardbench.puzzle.Trace;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;

/** The current step of a trace, and the clock that plays it. */
public final class Player<T extends Trace> {
    /** How long a step's animation takes, unless the steps follow each other faster. */
    private static final double ANIMATION_SECONDS = 0.35;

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
    private int step;

    /** How far the step's animation has come, from 0 to 1. */
    private double phase = 1;

    private double secondsInStep;

    Player(T trace) {
        this.trace = trace;
        step = trace.editingStep();
    }

    public T trace() {
        return trace;
    }

    public int step() {
        return step;
    }

    /** The picture of the current frame. */
    public Picture picture() {
        return trace.picture(step, phase);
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

    /** Pauses at a step, or at the nearest step that exists. */
    public void goTo(int target) {
        clock.stop();
        playing.set(false);
        setStep(Math.max(0, Math.min(trace.length(), target)), 1);
    }

    public void first() {
        goTo(0);
    }

    public void back() {
        goTo(step - 1);
    }

    public void forward() {
        playing.set(false);
        if (step < trace.length()) {
            animate(step + 1);
        }
    }

    public void last() {
        goTo(trace.length());
    }

    public void pause() {
        goTo(step);
    }

    /** Plays or pauses. At the last step, playing starts again from the first. */
    public void togglePlaying() {
        if (playing.get()) {
            pause();
        } else if (trace.length() > 0) {
            playing.set(true);
            animate(step == trace.length() ? 0 : step + 1);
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

    private void animate(int target) {
        secondsInStep = 0;
        setStep(target, reduceMotion.get() ? 1 : 0);
        clock.restart();
    }

    private void advance(double seconds) {
        secondsInStep += seconds;
        double interval = playing.get() ? 1 / speed.get().stepsPerSecond(trace.length()) : ANIMATION_SECONDS;
        int dueSteps = playing.get() ? (int) Math.min(trace.length() - step, secondsInStep / interval) : 0;
        secondsInStep -= dueSteps * interval;
        double newPhase = interval < MIN_ANIMATED_SECONDS || reduceMotion.get()
                ? 1
                : Math.min(1, secondsInStep / Math.min(ANIMATION_SECONDS, interval));
        if (dueSteps > 0) {
            setStep(step + dueSteps, newPhase);
        } else if (newPhase != phase) {
            phase = newPhase;
            repaint();
        }
        if (newPhase == 1 && (step == trace.length() || !playing.get())) {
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
