package boardbench.ui.control;

import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.option.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import org.controlsfx.validation.ValidationSupport;
import org.controlsfx.validation.Validator;

/** Creates controls for {@link Option}s. They display {@code values}, and report the user's changes to {@code onChosen}. */
public record OptionControls(ObservableValue<OptionValues> values, Consumer<OptionValues> onChosen) {

    public static void addRow(GridPane form, Option<?> option, Node control) {
        if (option.isFlag()) {
            form.add(control, 1, form.getRowCount());
        } else {
            Controls.addRow(form, Messages.format(option.title()), control);
        }
    }

    public <T> Control control(Option<T> option) {
        if (option.isFlag()) {
            return checkBox(option.as(Boolean.class));
        }
        if (option.type() instanceof ValueType.Int range) {
            return spinner(option.as(Integer.class), range.min(), range.max());
        }
        return option.choices().isEmpty() ? textField(option) : dropDown(option, option.choices());
    }

    public <T> DropDown<T> dropDown(Option<T> choice, List<T> choiceValues) {
        DropDown<T> dropDown = new DropDown<>(
                choiceValues, value -> Messages.format(choice.title(value)), value -> choose(choice, value));
        values.subscribe(optionValues -> dropDown.showValue(optionValues.get(choice)));
        return withNameOf(dropDown, choice);
    }

    public <T> SegmentedChoice<T> segments(Option<T> choice) {
        SegmentedChoice<T> segments = new SegmentedChoice<>(
                choice.choices(),
                value -> Controls.styled(
                        new ToggleButton(Messages.format(choice.title(value))),
                        choice.id() + "-" + choice.type().format(value)),
                value -> choose(choice, value));
        values.subscribe(optionValues -> segments.showValue(optionValues.get(choice)));
        return segments;
    }

    public ToggleButton toggleButton(Option<Boolean> flag) {
        ToggleButton button = new ToggleButton(Messages.format(flag.title()));
        button.setMinWidth(Control.USE_PREF_SIZE);
        values.subscribe(optionValues -> button.setSelected(optionValues.get(flag)));
        button.setOnAction(event -> choose(flag, button.isSelected()));
        return withNameOf(button, flag);
    }

    public CheckMenuItem checkMenuItem(Option<Boolean> flag) {
        CheckMenuItem item = new CheckMenuItem(Messages.format(flag.title()));
        values.subscribe(optionValues -> item.setSelected(optionValues.get(flag)));
        item.setOnAction(event -> choose(flag, item.isSelected()));
        return item;
    }

    /** One item for each value. */
    public <T> List<MenuItem> radioMenuItems(Option<T> choice) {
        List<MenuItem> items = new ArrayList<>();
        for (T value : choice.choices()) {
            RadioMenuItem item = new RadioMenuItem(Messages.format(choice.title(value)));
            values.subscribe(optionValues -> item.setSelected(optionValues.is(choice, value)));
            item.setOnAction(event -> {
                item.setSelected(true);
                choose(choice, value);
            });
            items.add(item);
        }
        return items;
    }

    public IntSpinner spinner(Option<Integer> option, int min, int max) {
        IntSpinner spinner = new IntSpinner(min, max, number -> choose(option, number));
        values.subscribe(optionValues -> spinner.showValue(optionValues.get(option), max));
        return withNameOf(Controls.styled(spinner, "wide"), option);
    }

    private CheckBox checkBox(Option<Boolean> flag) {
        CheckBox box = new CheckBox(Messages.format(flag.title()));
        values.subscribe(optionValues -> box.setSelected(optionValues.get(flag)));
        box.setOnAction(event -> choose(flag, box.isSelected()));
        return withNameOf(box, flag);
    }

    /** Invalid text leaves the value unchanged. See {@link #validate}. */
    private TextField textField(Option<?> option) {
        TextField field = CjkFont.follow(new TextField(values.getValue().text(option)));
        if (option.type() instanceof ValueType.Ranges ranges) {
            field.setPromptText(Messages.format(ranges.multiple() ? "ui.option.spans" : "ui.option.span"));
        }
        field.textProperty().subscribe((before, text) -> option.parse(text).ifPresent(onChosen));
        return withNameOf(field, option);
    }

    /** Marks an option's text field while its text is invalid. The other kinds of control cannot hold an invalid value. */
    public static void validate(ValidationSupport validation, Option<?> option, Control control) {
        if (control instanceof TextField) {
            String error = Messages.format(
                    "ui.option.fault", option.title(), option.type().expected());
            validation.registerValidator(
                    control,
                    false,
                    Validator.<String>createPredicateValidator(
                            text -> option.parse(text).isPresent(), error));
        }
    }

    private <T> void choose(Option<T> option, T value) {
        onChosen.accept(OptionValues.of(option, value));
    }

    private static <C extends Control> C withNameOf(C control, Option<?> option) {
        control.setAccessibleText(Messages.format(option.title()));
        return Controls.styled(control, "option-" + option.id());
    }
}
