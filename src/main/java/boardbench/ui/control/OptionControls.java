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

/** The control for an {@link Option}, which follows and changes a set of choices. */
public final class OptionControls {
    private final ObservableValue<OptionValues> shown;
    private final BiConsumer<Option, String> chosen;

    /** Controls that show the values in {@code shown}, and tell {@code chosen} what the user picks. */
    public OptionControls(ObservableValue<OptionValues> shown, BiConsumer<Option, String> chosen) {
        this.shown = shown;
        this.chosen = chosen;
    }

    public static void addRow(GridPane form, Option option, Node control) {
        if (option instanceof Option.Flag) {
            form.add(control, 1, form.getRowCount());
        } else {
            Controls.addRow(form, Messages.format(option.title()), control);
        }
    }

    public Control control(Option option) {
        if (option instanceof Option.Choice pick) {
            return chooser(pick, pick.values());
        }
        if (option instanceof Option.Int whole) {
            return number(whole, whole.max());
        }
        return option instanceof Option.Flag flag ? checkBox(flag) : textField(option);
    }

    public DropDown<String> chooser(Option.Choice pick, List<String> values) {
        DropDown<String> chooser = new DropDown<>(
                values, value -> Messages.format(pick.title(value)), value -> chosen.accept(pick, value));
        shown.subscribe(optionValues -> chooser.showValue(optionValues.get(pick)));
        return named(chooser, pick);
    }

    public SegmentedChoice<String> toggles(Option.Choice pick) {
        SegmentedChoice<String> toggles = new SegmentedChoice<>(
                pick.values(),
                value -> Controls.styled(
                        new ToggleButton(Messages.format(pick.title(value))), pick.name() + "-" + value),
                value -> chosen.accept(pick, value));
        shown.subscribe(optionValues -> toggles.showValue(optionValues.get(pick)));
        return toggles;
    }

    public ToggleButton toggle(Option.Flag flag) {
        ToggleButton button = new ToggleButton(Messages.format(flag.title()));
        button.setMinWidth(Control.USE_PREF_SIZE);
        shown.subscribe(optionValues -> button.setSelected(optionValues.isOn(flag)));
        button.setOnAction(event -> choose(flag, button.isSelected()));
        return named(button, flag);
    }

    public CheckMenuItem item(Option.Flag flag) {
        CheckMenuItem item = new CheckMenuItem(Messages.format(flag.title()));
        shown.subscribe(optionValues -> item.setSelected(optionValues.isOn(flag)));
        item.setOnAction(event -> choose(flag, item.isSelected()));
        return item;
    }

    /** One item for each value. */
    public List<MenuItem> items(Option.Choice pick) {
        List<MenuItem> items = new ArrayList<>();
        for (String value : pick.values()) {
            RadioMenuItem item = new RadioMenuItem(Messages.format(pick.title(value)));
            shown.subscribe(optionValues -> item.setSelected(optionValues.is(pick, value)));
            item.setOnAction(event -> {
                item.setSelected(true);
                chosen.accept(pick, value);
            });
            items.add(item);
        }
        return items;
    }

    public IntSpinner number(Option.Int whole, int max) {
        IntSpinner box = new IntSpinner(whole.min(), max, number -> chosen.accept(whole, Integer.toString(number)));
        shown.subscribe(optionValues -> box.showValue(optionValues.number(whole), max));
        return named(Controls.styled(box, "wide"), whole);
    }

    private CheckBox checkBox(Option.Flag flag) {
        CheckBox box = new CheckBox(Messages.format(flag.title()));
        shown.subscribe(optionValues -> box.setSelected(optionValues.isOn(flag)));
        box.setOnAction(event -> choose(flag, box.isSelected()));
        return named(box, flag);
    }

    /** Invalid text leaves the value unchanged. See {@link #validate}. */
    private TextField textField(Option option) {
        TextField field = new TextField(shown.getValue().get(option));
        if (option instanceof Option.Ranges ranges) {
            field.setPromptText(Messages.format(ranges.multiple() ? "ui.option.spans" : "ui.option.span"));
        }
        field.textProperty()
                .subscribe((before, text) -> option.parse(text).ifPresent(value -> chosen.accept(option, value)));
        return named(field, option);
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

    private void choose(Option.Flag flag, boolean on) {
        chosen.accept(flag, on ? Option.Flag.ON : Option.Flag.OFF);
    }

    private static <C extends Control> C named(C control, Option option) {
        control.setAccessibleText(Messages.format(option.title()));
        return Controls.styled(control, "option-" + option.name());
    }
}
