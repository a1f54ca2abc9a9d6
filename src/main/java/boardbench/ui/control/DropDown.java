package boardbench.ui.control;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A combo box that titles its values with a function, and reports only the user's own choices. */
public final class DropDown<T> extends ComboBox<T> {
    private boolean updating;

    public DropDown(List<T> values, Function<T, String> title, Consumer<T> onChosen) {
        super(FXCollections.observableArrayList(values));
        setMinWidth(USE_PREF_SIZE);
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : title.apply(value);
            }

            @Override
            public T fromString(String text) {
                return getValue();
            }
        });
        valueProperty().subscribe((before, value) -> {
            if (!updating && value != null) {
                onChosen.accept(value);
            }
        });
    }

    /** Displays a value without reporting it as chosen. */
    public void showValue(T value) {
        updating = true;
        setValue(value);
        updating = false;
    }
}
