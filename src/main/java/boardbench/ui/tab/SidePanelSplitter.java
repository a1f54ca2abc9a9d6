package boardbench.ui.tab;

import boardbench.ui.session.Mode;
import boardbench.ui.session.ViewState;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Divides a tab between the board and the side panel. The panel has a fixed width, which all tabs share outside Code mode, except while
 * the user drags the divider. So resizing the window resizes only the board.
 */
final class SidePanelSplitter extends SplitPane {
    private static final double MIN_PANEL_WIDTH = 300;
    private static final double PRESENTING_PANEL_SHARE = 0.33;
    private static final double MAX_PANEL_SHARE = 0.55;

    /** Code needs more room than the other pages. */
    private static final int CODE_PANEL_WIDTH = 550;

    /** What the code gives up when the list of boards is shown, so that the board stays large. */
    private static final int ROOM_FOR_LIST = 50;

    private final Region sidePanel;
    private final ViewState view;
    private final IntegerProperty codePanelWidth = new SimpleIntegerProperty(CODE_PANEL_WIDTH);
    private final ViewSettings settings;
    private boolean dragging;

    SidePanelSplitter(TabContext<?, ?> context, Region workArea, Region sidePanel) {
        super(workArea, sidePanel);
        this.sidePanel = sidePanel;
        settings = context.settings();
        view = context.session().view();
        getStyleClass().add("splitter");
        setResizableWithParent(sidePanel, false);
        widthProperty().subscribe(this::fixPanelWidth);
        context.observe(settings.sidePanelWidth(), width -> fixPanelWidth());
        context.observe(
                context.watch(() -> context.session().document().boards().size() > 1), hasList -> {
                    codePanelWidth.set(CODE_PANEL_WIDTH - (hasList ? ROOM_FOR_LIST : 0));
                    fixPanelWidth();
                });
        context.observe(view.modeProperty(), mode -> fixPanelWidth());
        context.observe(settings.presenting(), presenting -> fixPanelWidth());
        addEventFilter(MouseEvent.MOUSE_PRESSED, this::startDrag);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> endDrag());
    }

    private void startDrag(MouseEvent event) {
        Node divider = lookup(".splitter > .split-pane-divider");
        dragging = divider != null && divider.isHover();
        if (dragging) {
            sidePanel.setMinWidth(MIN_PANEL_WIDTH);
            sidePanel.setMaxWidth(maxPanelWidth());
        }
    }

    private void endDrag() {
        if (dragging) {
            dragging = false;
            layout();
            chosenWidth().set((int) Math.round(sidePanel.getWidth()));
            fixPanelWidth();
        }
    }

    private void fixPanelWidth() {
        double min = Math.max(MIN_PANEL_WIDTH, settings.presenting().get() ? getWidth() * PRESENTING_PANEL_SHARE : 0);
        double width =
                Math.rint(Math.max(min, Math.min(maxPanelWidth(), chosenWidth().get())));
        sidePanel.setMinWidth(width);
        sidePanel.setMaxWidth(width);
    }

    private IntegerProperty chosenWidth() {
        return view.mode() == Mode.CODE ? codePanelWidth : settings.sidePanelWidth();
    }

    private double maxPanelWidth() {
        return getWidth() * MAX_PANEL_SHARE;
    }
}
