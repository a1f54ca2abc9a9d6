package boardbench.ui.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;

/** A button that drops a short list of values, one of which is chosen. */
public final class DropDown<T> extends MenuButton {
    private final Map<T, RadioMenuItem> items = new HashMap<>();
    private final Function<T, String> title;

    /** {@code chosen} hears what the user picks; the value shown changes only through {@link #showValue}. */
    public DropDown(List<T> values, Function<T, String> title, Consumer<T> chosen) {
        this.title = title;
        setMnemonicParsing(false);
        setMinWidth(USE_PREF_SIZE);
        ToggleGroup group = new ToggleGroup();
        for (T value : values) {
            RadioMenuItem item = new RadioMenuItem(title.apply(value));
            item.setMnemonicParsing(false);
            item.setToggleGroup(group);
            item.setOnAction(event -> chosen.accept(value));
            items.put(value, item);
            getItems().add(item);
        }
    }

    public void showValue(T value) {
        setText(title.apply(value));
        items.forEach((each, item) -> item.setSelected(each.equals(value)));
    }
}
