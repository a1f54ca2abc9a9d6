package boardbench.ui.tab;

import boardbench.ui.control.Theme;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;

/**
 * The settings of the View menu, which all tabs follow.
 *
 * @param reduceMotion whether steps appear at once, without motion
 * @param presenting whether the window is on a projector: large, bare, and locked against edits
 */
public record ViewSettings(
        ObjectProperty<Theme> theme,
        BooleanProperty rulers,
        BooleanProperty reduceMotion,
        BooleanProperty presenting) {}
