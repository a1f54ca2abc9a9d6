package boardbench.ui.tab;

import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Divides a tab between the board and the side panel. The panel has a fixed width, which all tabs share, except while
 * the user drags the divider. So resizing the window resizes only the board.
 */
final class SidePanelSplitter extends SplitPane {
    private static final double MIN_PANEL_WIDTH = 300;
    private static final double PRESENTING_PANEL_SHARE = 0.33;
    private static final double MAX_PANEL_SHARE = 0.55;

    private final Region sidePanel;
    private final ViewSettings settings;
    private boolean dragging;

    SidePanelSplitter(TabContext<?, ?> context, Region workArea, Region sidePanel) {
        super(workArea, sidePanel);
        this.sidePanel = sidePanel;
        settings = context.settings();
        getStyleClass().add("splitter");
        setResizableWithParent(sidePanel, false);
        widthProperty().subscribe(this::fixPanelWidth);
        context.observe(settings.sidePanelWidth(), width -> fixPanelWidth());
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
            settings.sidePanelWidth().set((int) Math.round(sidePanel.getWidth()));
            fixPanelWidth();
        }
    }

    private void fixPanelWidth() {
        double min = Math.max(MIN_PANEL_WIDTH, settings.presenting().get() ? getWidth() * PRESENTING_PANEL_SHARE : 0);
        double width = Math.rint(Math.max(
                min, Math.min(maxPanelWidth(), settings.sidePanelWidth().get())));
        sidePanel.setMinWidth(width);
        sidePanel.setMaxWidth(width);
    }

    private double maxPanelWidth() {
        return getWidth() * MAX_PANEL_SHARE;
    }
}
