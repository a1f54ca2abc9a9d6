package boardbench.ui.session;

import boardbench.draw.Picture;
import boardbench.puzzle.Trace;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToIntFunction;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Subscription;

/** The current step of a trace, and the clock that plays it. The trace comes from one {@link TraceSource} at a time. */
public final class Player {
    private static final double ANIMATION_SECONDS = 0.35;

    /** Steps that follow each other faster than this are not animated. */
    private static final double MIN_ANIMATED_SECONDS = 0.05;

    private final ObjectProperty<PlaybackSpeed> speed = new SimpleObjectProperty<>(PlaybackSpeed.TIMES_2);
    private final ReadOnlyBooleanWrapper playing = new ReadOnlyBooleanWrapper();
    private final BooleanProperty reduceMotion = new SimpleBooleanProperty();

    private final ChangeNotifier stepChanges = new ChangeNotifier();
    private final ChangeNotifier frameChanges = new ChangeNotifier();
    private final Clock clock = new Clock();
    private final Runnable afterStep;
    private Trace trace;
    private Subscription source = Subscription.EMPTY;

    private int step;

    /** Whether the clock runs backwards. It then undoes the animation of the step after {@link #step}. */
    private boolean backwards;

    /** How far the step's animation has come, from 0 to 1. */
    private double phase = 1;

    private double secondsInStep;

    /** {@code afterStep} runs after the subscribers to a step. */
    Player(Trace trace, Runnable afterStep) {
        this.trace = trace;
        this.afterStep = afterStep;
    }

    public Trace trace() {
        return trace;
    }

    public int step() {
        return step;
    }

    /** The picture of the current frame. */
    public Picture picture() {
        return backwards && phase < 1 ? trace.picture(step + 1, 1 - phase) : trace.picture(step, phase);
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

    /** Runs {@code subscriber} now, and whenever the step or the trace changes. */
    public Subscription subscribeToStep(Runnable subscriber) {
        return stepChanges.subscribe(subscriber);
    }

    /** Runs {@code subscriber} now, and whenever the board must be painted again. */
    public Subscription subscribeToFrames(Runnable subscriber) {
        return frameChanges.subscribe(subscriber);
    }

    /** Pauses at a step, or at the nearest step that exists. */
    public void seek(int target) {
        clock.stop();
        playing.set(false);
        setStep(Math.max(0, Math.min(trace.length(), target)), 1);
    }

    public void first() {
        seek(0);
    }

    public void back() {
        if (step > 0 && trace instanceof Trace.Reversible) {
            playing.set(false);
            animate(step - 1, true);
        } else {
            seek(step - 1);
        }
    }

    public void forward() {
        playing.set(false);
        if (step < trace.length()) {
            animate(step + 1, false);
        }
    }

    public void last() {
        seek(trace.length());
    }

    public void pause() {
        seek(step);
    }

    /** Plays or pauses. At the last step, playing starts again from the first. */
    public void togglePlaying() {
        if (playing.get()) {
            pause();
        } else if (trace.length() > 0) {
            playing.set(true);
            animate(step == trace.length() ? 0 : step + 1, false);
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

    /** Plays another source. Its first trace is shown at {@code firstStep}, and a later one at the corresponding step. */
    void setSource(TraceSource next, ToIntFunction<Trace> firstStep) {
        source.unsubscribe();
        AtomicBoolean first = new AtomicBoolean(true);
        source = next.subscribe(loaded -> {
            int target = first.getAndSet(false) ? firstStep.applyAsInt(loaded) : loaded.correspondingStep(trace, step);
            trace = loaded;
            seek(target);
        });
    }

    void dispose() {
        source.unsubscribe();
        pause();
    }

    private boolean isAnimated() {
        return !reduceMotion.get() && (!backwards || trace instanceof Trace.Reversible);
    }

    private void animate(int target, boolean inReverse) {
        secondsInStep = 0;
        backwards = inReverse;
        setStep(target, isAnimated() ? 0 : 1);
        clock.restart();
    }

    private void advance(double seconds) {
        secondsInStep += seconds;
        double duration =
                trace instanceof Trace.Reversible reversible ? reversible.animationSeconds() : ANIMATION_SECONDS;
        double pace = trace instanceof Trace.Paced paced ? paced.pace() : 1;
        double interval = playing.get() ? 1 / (pace * speed.get().stepsPerSecond(trace.length())) : duration;
        int remaining = backwards ? step : trace.length() - step;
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
        afterStep.run();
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
