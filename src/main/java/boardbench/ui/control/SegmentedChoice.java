package boardbench.ui.control;

import boardbench.i18n.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A row of buttons, exactly one of which is down. */
public final class SegmentedChoice<T> extends HBox {
    private final Map<T, ToggleButton> buttons = new HashMap<>();

    /** {@code chosen} hears what the user picks. */
    public SegmentedChoice(List<T> values, Function<T, ToggleButton> button, Consumer<T> chosen) {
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

    /** A button for each constant, titled by the key that is {@code family} and its name, which follows and sets a property. */
    public static <E extends Enum<E>> SegmentedChoice<E> of(String family, List<E> values, ObjectProperty<E> chosen) {
        SegmentedChoice<E> toggles = new SegmentedChoice<>(
                values,
                value -> {
                    String name = value.name().toLowerCase(Locale.ROOT);
                    return Controls.styled(new ToggleButton(Messages.format(family + name)), "tool-" + name);
                },
                chosen::set);
        chosen.subscribe(toggles::showValue);
        return toggles;
    }

    public void enable(T value, boolean enabled) {
        Objects.requireNonNull(buttons.get(value)).setDisable(!enabled);
    }

    public void retitle(T value, String title) {
        Objects.requireNonNull(buttons.get(value)).setText(title);
    }
}
