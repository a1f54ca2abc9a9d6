package boardbench.ui.control;

import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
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

/** Creates the control for an {@link Option}, tied to a set of option values. */
public final class OptionControls {
    private final ObservableValue<OptionValues> values;
    private final BiConsumer<Option, String> onChosen;

    /** The controls display {@code values}, and report the user's changes to {@code onChosen}. */
    public OptionControls(ObservableValue<OptionValues> values, BiConsumer<Option, String> onChosen) {
        this.values = values;
        this.onChosen = onChosen;
    }

    public static void addRow(GridPane form, Option option, Node control) {
        if (option instanceof Option.Flag) {
            form.add(control, 1, form.getRowCount());
        } else {
            Controls.addRow(form, Messages.format(option.title()), control);
        }
    }

    public Control control(Option option) {
        if (option instanceof Option.Choice choice) {
            return dropDown(choice, choice.values());
        }
        if (option instanceof Option.Int intOption) {
            return spinner(intOption, intOption.max());
        }
        return option instanceof Option.Flag flag ? checkBox(flag) : textField(option);
    }

    public DropDown<String> dropDown(Option.Choice choice, List<String> choiceValues) {
        DropDown<String> dropDown = new DropDown<>(
                choiceValues, value -> Messages.format(choice.title(value)), value -> onChosen.accept(choice, value));
        values.subscribe(optionValues -> dropDown.showValue(optionValues.get(choice)));
        return withNameOf(dropDown, choice);
    }

    public SegmentedChoice<String> segments(Option.Choice choice) {
        SegmentedChoice<String> segments = new SegmentedChoice<>(
                choice.values(),
                value -> Controls.styled(
                        new ToggleButton(Messages.format(choice.title(value))), choice.name() + "-" + value),
                value -> onChosen.accept(choice, value));
        values.subscribe(optionValues -> segments.showValue(optionValues.get(choice)));
        return segments;
    }

    public ToggleButton toggleButton(Option.Flag flag) {
        ToggleButton button = new ToggleButton(Messages.format(flag.title()));
        button.setMinWidth(Control.USE_PREF_SIZE);
        values.subscribe(optionValues -> button.setSelected(optionValues.isOn(flag)));
        button.setOnAction(event -> setFlag(flag, button.isSelected()));
        return withNameOf(button, flag);
    }

    public CheckMenuItem checkMenuItem(Option.Flag flag) {
        CheckMenuItem item = new CheckMenuItem(Messages.format(flag.title()));
        values.subscribe(optionValues -> item.setSelected(optionValues.isOn(flag)));
        item.setOnAction(event -> setFlag(flag, item.isSelected()));
        return item;
    }

    /** One item for each value. */
    public List<MenuItem> radioMenuItems(Option.Choice choice) {
        List<MenuItem> items = new ArrayList<>();
        for (String value : choice.values()) {
            RadioMenuItem item = new RadioMenuItem(Messages.format(choice.title(value)));
            values.subscribe(optionValues -> item.setSelected(optionValues.is(choice, value)));
            item.setOnAction(event -> {
                item.setSelected(true);
                onChosen.accept(choice, value);
            });
            items.add(item);
        }
        return items;
    }

    public IntSpinner spinner(Option.Int intOption, int max) {
        IntSpinner spinner =
                new IntSpinner(intOption.min(), max, number -> onChosen.accept(intOption, Integer.toString(number)));
        values.subscribe(optionValues -> spinner.showValue(optionValues.number(intOption), max));
        return withNameOf(Controls.styled(spinner, "wide"), intOption);
    }

    private CheckBox checkBox(Option.Flag flag) {
        CheckBox box = new CheckBox(Messages.format(flag.title()));
        values.subscribe(optionValues -> box.setSelected(optionValues.isOn(flag)));
        box.setOnAction(event -> setFlag(flag, box.isSelected()));
        return withNameOf(box, flag);
    }

    /** Invalid text leaves the value unchanged. See {@link #validate}. */
    private TextField textField(Option option) {
        TextField field = CjkFont.follow(new TextField(values.getValue().get(option)));
        if (option instanceof Option.Ranges ranges) {
            field.setPromptText(Messages.format(ranges.multiple() ? "ui.option.spans" : "ui.option.span"));
        }
        field.textProperty()
                .subscribe((before, text) -> option.parse(text).ifPresent(value -> onChosen.accept(option, value)));
        return withNameOf(field, option);
    }

    /** Marks an option's text field while its text is invalid. The other kinds of control cannot hold an invalid value. */
    public static void validate(ValidationSupport validation, Option option, Control control) {
        if (control instanceof TextField) {
            String error = Messages.format("ui.option.fault", option.title(), option.expected());
            validation.registerValidator(
                    control,
                    false,
                    Validator.<String>createPredicateValidator(
                            text -> option.parse(text).isPresent(), error));
        }
    }

    private void setFlag(Option.Flag flag, boolean on) {
        onChosen.accept(flag, on ? Option.Flag.ON : Option.Flag.OFF);
    }

    private static <C extends Control> C withNameOf(C control, Option option) {
        control.setAccessibleText(Messages.format(option.title()));
        return Controls.styled(control, "option-" + option.name());
    }
}
