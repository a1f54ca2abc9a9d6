package boardbench.ui.control;

import boardbench.i18n.Messages;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** A segmented button with one segment for each value. The user cannot deselect the chosen segment. */
public final class SegmentedChoice<T> extends SegmentedButton {
    private final List<T> values;

    public SegmentedChoice(List<T> values, Function<T, ToggleButton> createButton, Consumer<T> onChosen) {
        this.values = values;
        for (T value : values) {
            ToggleButton button = createButton.apply(value);
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> {
                showValue(value);
                onChosen.accept(value);
            });
            getButtons().add(button);
        }
    }

    /** Segments for enum constants, tied to a property. Each title's key is {@code keyPrefix} and the constant's name. */
    public static <E extends Enum<E>> SegmentedChoice<E> of(
            String keyPrefix, List<E> values, ObjectProperty<E> chosen) {
        Function<E, ToggleButton> createButton = value -> {
            String name = value.name().toLowerCase(Locale.ROOT);
            return Controls.styled(new ToggleButton(Messages.format(keyPrefix + name)), "tool-" + name);
        };
        SegmentedChoice<E> choice = new SegmentedChoice<>(values, createButton, chosen::set);
        chosen.subscribe(choice::showValue);
        return choice;
    }

    /** Selects a value's segment without reporting it as chosen. A value without a segment selects none. */
    public void showValue(T value) {
        values.forEach(each -> button(each).setSelected(each.equals(value)));
    }

    public ToggleButton button(T value) {
        return getButtons().get(values.indexOf(value));
    }
}
