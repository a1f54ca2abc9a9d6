package boardbench.ui.tab;

import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import boardbench.ui.session.TracePosition;
import java.util.HashMap;
import java.util.Map;

/** While presenting, starts each board at its first step, and returns to the step at which it was left. */
final class PresentationSteps {
    private final Session<?, ?> session;
    private final ViewSettings settings;
    private final Map<Integer, TracePosition> positions = new HashMap<>();
    /** The index of the board that is being presented, or -1. */
    private int presented = -1;

    private PresentationSteps(TabContext<?, ?> context) {
        session = context.session();
        settings = context.settings();
    }

    static void install(TabContext<?, ?> context) {
        PresentationSteps steps = new PresentationSteps(context);
        context.observe(context.settings().presenting(), presenting -> steps.reset());
        context.onLoad(steps::reset);
        context.onChange(steps::followBoard);
        context.onStep(steps::remember);
    }

    private void reset() {
        positions.clear();
        presented = -1;
        followBoard();
    }

    private void followBoard() {
        int selected = session.document().selected();
        if (settings.presenting().get()
                && selected != presented
                && !session.solutions().isSearching()) {
            TracePosition position = positions.get(selected);
            presented = selected;
            if (session.view().mode() != Mode.EDIT) {
                return;
            }
            if (position == null) {
                session.goTo(0);
            } else {
                session.goTo(position);
            }
        }
    }

    private void remember() {
        if (session.document().selected() == presented) {
            positions.put(presented, session.currentPosition());
        }
    }
}
