package boardbench.ui.control;

import java.util.function.IntConsumer;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory;
import javafx.util.StringConverter;

/** A field for a whole number in a range, with arrows. Text that is no number is put back. */
public final class IntSpinner extends Spinner<Integer> {
    private final SpinnerValueFactory.IntegerSpinnerValueFactory numbers;
    private boolean following;

    /** {@code chosen} hears what the user enters, and not what {@link #showValue} sets. */
    public IntSpinner(int min, int max, IntConsumer chosen) {
        numbers = new SpinnerValueFactory.IntegerSpinnerValueFactory(min, max);
        numbers.setConverter(new StringConverter<>() {
            @Override
            public String toString(Integer number) {
                return number.toString();
            }

            @Override
            public Integer fromString(String text) {
                String digits = text.strip();
                long typed = digits.matches("-?\\d{1,18}") ? Long.parseLong(digits) : numbers.getValue();
                int number = (int) Math.max(numbers.getMin(), Math.min(numbers.getMax(), typed));
                getEditor().setText(toString(number));
                return number;
            }
        });
        setValueFactory(numbers);
        setEditable(true);
        valueProperty().subscribe((before, number) -> {
            if (!following) {
                chosen.accept(number);
            }
        });
    }

    /** A field of a form, which is asked for its value when that is wanted. */
    public static IntSpinner of(int min, int max, int value) {
        IntSpinner box = Controls.styled(new IntSpinner(min, max, number -> {}), "wide");
        box.showValue(Math.min(max, value), max);
        return box;
    }

    public void showValue(int number, int max) {
        following = true;
        numbers.setMax(max);
        numbers.setValue(number);
        following = false;
    }
}
