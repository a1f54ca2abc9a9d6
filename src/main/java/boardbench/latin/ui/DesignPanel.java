package boardbench.latin.ui;

import boardbench.i18n.Messages;
import boardbench.latin.io.LatinFormat;
import boardbench.latin.io.LongTable;
import boardbench.latin.model.CarryOver;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.view.LatinTrace;
import boardbench.text.FieldWriter;
import boardbench.ui.control.Actions;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/**
 * Describes a complete square as an experimental design, and exports it. A design may consist of two squares, so a
 * neighbour in the list of boards belongs to it if the two are orthogonal, or balanced only together.
 */
final class DesignPanel extends VBox {
    private final Session<LatinSquare, LatinTrace> session;
    private final Label carryOverLabel = CjkFont.follow(Controls.styled(Controls.note(""), "advice", "carry-over"));
    private final Label partnerLabel = Controls.styled(Controls.note(""), "advice", "partner");
    private final List<Action> actions;
    private List<LatinSquare> squares = List.of();
    private boolean orthogonal;

    DesignPanel(TabContext<LatinSquare, LatinTrace> context) {
        session = context.session();
        getStyleClass().add("section");
        actions = List.of(
                Actions.of("latin.ui.exportSquare", "", () -> context.exportCsv("-design", squareTable()), visibleProperty()),
                Actions.of("latin.ui.exportLong", "", () -> context.exportCsv("-long", longTable()), visibleProperty()));
        FlowPane buttons = Controls.styled(new FlowPane(), "buttons");
        actions.forEach(action -> buttons.getChildren().add(Actions.button(action)));
        getChildren().addAll(partnerLabel, carryOverLabel, buttons, Controls.note(Messages.format("latin.ui.design.note")));
        context.onChange(this::update);
    }

    List<Action> actions() {
        return actions;
    }

    private void update() {
        LatinSquare square = session.board();
        Controls.setShown(this, square.isComplete());
        if (!isVisible()) {
            return;
        }
        int selected = session.document().selected();
        int first = firstOfPair(session.document().boards(), selected);
        squares = first < 0 ? List.of(square) : session.document().boards().subList(first, first + 2);
        orthogonal = first >= 0 && !needEachOther(squares);
        int partner = first == selected ? first + 2 : first + 1;
        partnerLabel.setText(Messages.format(orthogonal ? "latin.ui.design.orthogonal" : "latin.ui.design.partner", partner));
        Controls.setShown(partnerLabel, first >= 0);
        carryOverLabel.setText(Messages.format(new CarryOver(List.of(square)).describe()));
        Controls.setShown(carryOverLabel, first < 0 || orthogonal);
    }

    /** The index of the first square of the pair that holds a board, or -1. Pairs are counted off from the top. */
    private static int firstOfPair(List<LatinSquare> boards, int index) {
        int runStart = index;
        while (runStart > 0 && isPair(boards.subList(runStart - 1, runStart + 1))) {
            runStart--;
        }
        int first = index - (index - runStart) % 2;
        return first + 1 < boards.size() && isPair(boards.subList(first, first + 2)) ? first : -1;
    }

    private static boolean isPair(List<LatinSquare> two) {
        return two.get(0).order() == two.get(1).order()
                && two.stream().allMatch(LatinSquare::isComplete)
                && (needEachOther(two) || two.get(0).isOrthogonalTo(two.get(1)));
    }

    private static boolean needEachOther(List<LatinSquare> two) {
        return !new CarryOver(two.subList(0, 1)).isBalanced() && new CarryOver(two).isBalanced();
    }

    private FieldWriter.Content squareTable() {
        List<LatinSquare> design = squares;
        boolean apart = orthogonal;
        return out -> {
            for (int i = 0; i < design.size(); i++) {
                if (i > 0 && apart) {
                    out.endLine();
                }
                LatinFormat.writeRows(design.get(i), false, out);
            }
        };
    }

    private FieldWriter.Content longTable() {
        List<LatinSquare> design = squares;
        return orthogonal ? out -> LongTable.writePairs(design, out) : out -> LongTable.writeSequences(design, out);
    }
}
