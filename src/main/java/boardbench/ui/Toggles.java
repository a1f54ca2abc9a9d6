package boardbench.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A row of buttons, exactly one of which is down. */
public final class Toggles<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new HashMap<>();

    /** {@code chosen} hears what the user picks. */
    public Toggles(List<T> values, Function<T, ToggleButton> button, Consumer<T> chosen) {
        getStyleClass().add("toggles");
        for (T value : values) {
            ToggleButton toggle = button.apply(value);
            toggle.setMinWidth(USE_PREF_SIZE);
            toggle.setOnAction(event -> {
                showValue(value);
                chosen.accept(value);
            });
            buttons.put(value, toggle);
            getChildren().add(toggle);
        }
    }

    public void showValue(T value) {
        buttons.forEach((each, button) -> button.setSelected(each.equals(value)));
    }
}
