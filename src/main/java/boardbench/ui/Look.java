package boardbench.ui;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;

/** The settings of the View menu, which all tabs follow. */
public record Look(ObjectProperty<Theme> theme, BooleanProperty rulers) {}
