package boardbench.ui.tab;

import javafx.scene.Node;

/** A page of the side panel. */
public record SidePage(String titleKey, Node content) {}
