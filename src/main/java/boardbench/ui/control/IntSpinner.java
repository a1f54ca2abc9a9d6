package boardbench.ui.control;

import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.util.StringConverter;

/** A spinner for an integer in a range. Text that is not a number is replaced with the previous value. */
public final class IntSpinner extends Spinner<Integer> implements BufferedField {
    private final SpinnerValueFactory.IntegerSpinnerValueFactory factory;
    private boolean updating;

    /** {@code onChosen} receives the values that the user enters, but not those that {@link #showValue} sets. */
    public IntSpinner(int min, int max, IntConsumer onChosen) {
        factory = new SpinnerValueFactory.IntegerSpinnerValueFactory(min, max);
        factory.setConverter(new StringConverter<>() {
            @Override
            public String toString(Integer number) {
                return number.toString();
            }

            @Override
            public Integer fromString(String text) {
                String digits = text.strip();
                long typed = digits.matches("-?\\d{1,18}") ? Long.parseLong(digits) : factory.getValue();
                int number = (int) Math.max(factory.getMin(), Math.min(factory.getMax(), typed));
                getEditor().setText(toString(number));
                return number;
            }
        });
        setValueFactory(factory);
        setEditable(true);
        // Typing replaces the number. The selection waits until a click has placed the caret.
        focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                Platform.runLater(getEditor()::selectAll);
            }
        });
        valueProperty().subscribe((before, number) -> {
            if (!updating) {
                onChosen.accept(number);
            }
        });
    }

    /** A spinner without a listener, for a form that reads the value when it closes. */
    public static IntSpinner of(int min, int max, int value) {
        IntSpinner spinner = Controls.styled(new IntSpinner(min, max, number -> {}), "wide");
        spinner.showValue(Math.min(max, value), max);
        return spinner;
    }

    public void showValue(int number, int max) {
        updating = true;
        factory.setMax(max);
        factory.setValue(number);
        updating = false;
    }

    @Override
    public void commit() {
        commitValue();
    }
}
