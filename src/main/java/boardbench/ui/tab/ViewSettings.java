package boardbench.ui.tab;

import boardbench.settings.Settings;
import boardbench.ui.control.Theme;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.KeyCombination;

/**
 * The view settings of one window. All windows share the first five.
 *
 * @param stored the settings file, for what a tab remembers between runs
 * @param presenting whether the window is full screen for a projector, with large text and no tools
 * @param editingUnlocked whether the board can be edited while presenting
 */
public record ViewSettings(
        ObjectProperty<Theme> theme,
        BooleanProperty rulers,
        BooleanProperty reduceMotion,
        IntegerProperty sidePanelWidth,
        Settings stored,
        BooleanProperty presenting,
        BooleanProperty editingUnlocked) {
    public static final int DEFAULT_SIDE_PANEL_WIDTH = 350;
    public static final KeyCombination UNLOCK_SHORTCUT = KeyCombination.valueOf("Shortcut+L");

    public static ViewSettings defaults() {
        return defaults(new Settings());
    }

    public static ViewSettings defaults(Settings stored) {
        return new ViewSettings(
                new SimpleObjectProperty<>(Theme.LIGHT),
                new SimpleBooleanProperty(true),
                new SimpleBooleanProperty(),
                new SimpleIntegerProperty(DEFAULT_SIDE_PANEL_WIDTH),
                stored,
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty());
    }

    public ViewSettings forNewWindow() {
        return new ViewSettings(
                theme,
                rulers,
                reduceMotion,
                sidePanelWidth,
                stored,
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty());
    }
}
