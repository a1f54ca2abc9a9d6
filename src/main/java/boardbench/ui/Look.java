package boardbench.ui;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;

/**
 * The settings of the View menu, which all tabs follow.
 *
 * @param calm whether steps appear at once, without motion
 * @param presenting whether the window is on a projector: large, bare, and locked against edits
 */
public record Look(
        ObjectProperty<Theme> theme, BooleanProperty rulers, BooleanProperty calm, BooleanProperty presenting) {}
