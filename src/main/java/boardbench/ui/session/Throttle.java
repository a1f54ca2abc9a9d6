package boardbench.ui.session;

import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** Runs a task at most once every 120 ms. The last request is never lost. */
public final class Throttle implements Runnable {
    private final PauseTransition delay = new PauseTransition(Duration.millis(120));
    private final Runnable task;
    private boolean requested;

    public Throttle(Runnable task) {
        this.task = task;
        delay.setOnFinished(event -> {
            if (requested) {
                runNow();
            }
        });
    }

    @Override
    public void run() {
        requested = true;
        if (delay.getStatus() != Animation.Status.RUNNING) {
            runNow();
        }
    }

    /** Drops a request that is still waiting. */
    public void cancel() {
        delay.stop();
    }

    private void runNow() {
        requested = false;
        delay.playFromStart();
        task.run();
    }
}
