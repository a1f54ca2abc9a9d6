package boardbench.ui.tab;

import javafx.scene.Node;

/**
 * A page of the side panel.
 *
 * @param id the name under which it is selected, and remembered in the settings
 */
public record SidePage(String id, String titleKey, Node content) {}
