package boardbench.ui.session;

import boardbench.puzzle.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Which step of a trace is on show, and the playing of it. This is view state: it never makes a file unsaved. */
public final class Player {
    /** How long a step takes to ease in, in seconds, unless steps follow faster. */
    private static final double EASING = 0.35;

    private final ObjectProperty<PlaybackSpeed> speedProperty = new SimpleObjectProperty<>(PlaybackSpeed.DOUBLE);
    private final ReadOnlyBooleanWrapper playingProperty = new ReadOnlyBooleanWrapper();
    private final List<Runnable> stepWatchers = new ArrayList<>();
    private final List<Runnable> frameWatchers = new ArrayList<>();
    private final List<Consumer<Trace>> traceWatchers = new ArrayList<>();
    private final BooleanProperty reduceMotionProperty = new SimpleBooleanProperty();
    private final Clock clock = new Clock();
    private Trace trace;
    private int step;
    private double phase = 1;

    /** Seconds since the step on show began. */
    private double age;

    Player(Trace trace) {
        this.trace = trace;
        step = trace.editingStep();
    }

    public Trace trace() {
        return trace;
    }

    public int step() {
        return step;
    }

    /** How far the step has eased in, from 0 to 1. */
    public double phase() {
        return phase;
    }

    public ObjectProperty<PlaybackSpeed> speedProperty() {
        return speedProperty;
    }

    public ReadOnlyBooleanProperty playingProperty() {
        return playingProperty.getReadOnlyProperty();
    }

    /** Runs {@code watcher} now, and whenever the step or the trace changes. */
    public void watch(Runnable watcher) {
        stepWatchers.add(watcher);
        watcher.run();
    }

    /** Runs {@code watcher} whenever the picture changes. */
    public void watchFrames(Runnable watcher) {
        frameWatchers.add(watcher);
    }

    /** Pauses at a step, or at the nearest that there is. */
    public void goTo(int target) {
        clock.stop();
        playingProperty.set(false);
        set(Math.max(0, Math.min(trace.length(), target)), 1);
    }

    public void first() {
        goTo(0);
    }

    public void back() {
        goTo(step - 1);
    }

    public void forward() {
        playingProperty.set(false);
        if (step < trace.length()) {
            begin(step + 1);
        }
    }

    public void last() {
        goTo(trace.length());
    }

    public void pause() {
        goTo(step);
    }

    /** Plays or pauses. At the end, playing starts over. */
    public void togglePlaying() {
        if (playingProperty.get()) {
            pause();
        } else if (trace.length() > 0) {
            playingProperty.set(true);
            begin(step == trace.length() ? 0 : step + 1);
        }
    }

    /** Paints the board again, for an editor whose overlay has changed. */
    public void repaint() {
        frameWatchers.forEach(Runnable::run);
    }

    /** Tells {@code watcher} the trace now, and every new one. */
    public void watchTrace(Consumer<Trace> watcher) {
        traceWatchers.add(watcher);
        watcher.accept(trace);
    }

    /** Whether steps appear at once, without easing in. */
    public BooleanProperty reduceMotionProperty() {
        return reduceMotionProperty;
    }

    public boolean isMotionReduced() {
        return reduceMotionProperty.get();
    }

    void show(Trace next, int target) {
        trace = next;
        goTo(target);
        traceWatchers.forEach(watcher -> watcher.accept(next));
    }

    private void begin(int target) {
        age = 0;
        set(target, reduceMotionProperty.get() ? 1 : 0);
        clock.restart();
    }

    private void advance(double seconds) {
        age += seconds;
        double interval = playingProperty.get() ? 1 / speedProperty.get().stepsPerSecond(trace.length()) : EASING;
        int due = playingProperty.get() ? (int) Math.min(trace.length() - step, age / interval) : 0;
        age -= due * interval;
        // Steps that follow faster than frames are shown whole.
        double eased =
                interval < 0.05 || reduceMotionProperty.get() ? 1 : Math.min(1, age / Math.min(EASING, interval));
        if (due > 0) {
            set(step + due, eased);
        } else if (eased != phase) {
            phase = eased;
            frameWatchers.forEach(Runnable::run);
        }
        if (eased == 1 && (step == trace.length() || !playingProperty.get())) {
            clock.stop();
            playingProperty.set(false);
        }
    }

    private void set(int newStep, double newPhase) {
        step = newStep;
        phase = newPhase;
        stepWatchers.forEach(Runnable::run);
        frameWatchers.forEach(Runnable::run);
    }

    /** Runs only while something moves, so that an idle window does no work. */
    private final class Clock extends AnimationTimer {
        private long last;

        void restart() {
            last = System.nanoTime();
            start();
        }

        @Override
        public void handle(long pulse) {
            long now = System.nanoTime();
            double seconds = (now - last) / 1e9;
            last = now;
            advance(seconds);
        }
    }
}
