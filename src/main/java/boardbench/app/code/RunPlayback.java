package boardbench.app.code;

import boardbench.puzzle.Trace;
import boardbench.puzzle.trace.ProgramTrace;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives the player the steps of the user's program. While they arrive it follows them, and it ends at the fault or the
 * last step, unless the user has moved to a step of their own.
 */
final class RunPlayback {
    private final Session<?, ?> session;
    private final Runnable onUserStep;
    private @Nullable Consumer<Trace> subscriber;
    private int generation = -1;
    private boolean follows;
    private boolean isUpdating;
    private int lastStep;

    RunPlayback(TabContext<?, ?> context, Runnable onUserStep) {
        session = context.session();
        this.onUserStep = onUserStep;
        context.onStep(this::noteStep);
    }

    /** Whether the player has a trace from here, and not the solution or the sample program. */
    boolean isPlaying() {
        return subscriber != null;
    }

    /** Shows a trace. One with the same {@code run} as the last is a later version of it, and keeps the step. */
    @SuppressWarnings("ReferenceEquality") // A trace is immutable, and comparing two of them would take long.
    void show(Trace trace, int run) {
        Player player = session.player();
        if (isPlaying() && trace == player.trace()) {
            return;
        }
        isUpdating = true;
        boolean continues = isPlaying()
                && run == generation
                && player.trace() instanceof ProgramTrace
                && trace instanceof ProgramTrace;
        boolean resumes = continues && player.playingProperty().get();
        follows = follows || !continues;
        generation = run;
        if (subscriber == null) {
            session.play(next -> {
                subscriber = next;
                next.accept(trace);
                return () -> subscriber = null;
            });
        } else {
            subscriber.accept(trace);
        }
        if (follows) {
            player.seek(
                    trace instanceof ProgramTrace lines && lines.fault().isPresent()
                            ? lines.faultStep()
                            : trace.length());
        } else if (resumes && player.step() < trace.length()) {
            player.togglePlaying();
        }
        isUpdating = false;
    }

    private void noteStep() {
        int step = session.player().step();
        if (isPlaying() && !isUpdating && step != lastStep) {
            follows = false;
            onUserStep.run();
        }
        lastStep = step;
    }
}
