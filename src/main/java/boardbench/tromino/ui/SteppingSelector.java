package boardbench.tromino.ui;

import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionAlgorithm;
import boardbench.tromino.view.TilingViewOptions;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.Session;
import boardbench.ui.tab.CodePage;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;

/** Lets the user step through the recursion by pieces, by lines of code or by levels. */
final class SteppingSelector {
    private final TabContext<TrominoBoard, TrominoTrace> context;
    private final Session<TrominoBoard, TrominoTrace> session;
    private final CodePage<TrominoBoard> codePage;

    /** What one step of the recursion is. */
    private enum Stepping {
        PIECES,
        LINES,
        LEVELS
    }

    SteppingSelector(TabContext<TrominoBoard, TrominoTrace> context, CodePage<TrominoBoard> codePage) {
        this.context = context;
        this.codePage = codePage;
        session = context.session();
    }

    Node createControl() {
        SegmentedChoice<Stepping> choice = new SegmentedChoice<>(
                List.of(Stepping.values()),
                stepping -> {
                    String name = stepping.name().toLowerCase(Locale.ROOT);
                    ToggleButton button = new ToggleButton(Messages.format("tromino.ui.stepping." + name));
                    return Controls.withTooltip(
                            Controls.styled(button, "stepping-" + name),
                            Messages.format("tromino.ui.stepping." + name + ".tip"));
                },
                this::setStepping);
        context.onStep(() -> {
            boolean levels = session.view().options().is(TilingViewOptions.STEP_ORDER, TilingViewOptions.Walk.LEVELS);
            Stepping byPieces = levels ? Stepping.LEVELS : Stepping.PIECES;
            choice.showValue(!session.showsSolution() ? Stepping.LINES : byPieces);
            choice.setDisable(session.trace().recursion().isEmpty());
            choice.button(Stepping.LINES)
                    .setDisable(new RecursionAlgorithm()
                            .unsupportedReason(session.board())
                            .isPresent());
        });
        return choice;
    }

    private void setStepping(Stepping stepping) {
        if (stepping == Stepping.LINES) {
            session.view().sidePageProperty().set(CodePage.ID);
        }
        codePage.setLineByLine(stepping == Stepping.LINES);
        session.view()
                .setOption(
                        TilingViewOptions.STEP_ORDER,
                        stepping == Stepping.LEVELS ? TilingViewOptions.Walk.LEVELS : TilingViewOptions.Walk.DEPTH);
    }
}
