package boardbench.ui.session;

import javafx.animation.Animation;
import javafx.animation.PauseTransition;

/** Runs costly work at once if it has rested, and otherwise once more after the rest, however often it is asked. */
public final class Throttle implements Runnable {
    private final PauseTransition rest = new PauseTransition(javafx.util.Duration.millis(120));
    private final Runnable work;
    private boolean due;

    public Throttle(Runnable work) {
        this.work = work;
        rest.setOnFinished(event -> {
            if (due) {
                runNow();
            }
        });
    }

    @Override
    public void run() {
        due = true;
        if (rest.getStatus() != Animation.Status.RUNNING) {
            runNow();
        }
    }

    private void runNow() {
        due = false;
        rest.playFromStart();
        work.run();
    }
}
