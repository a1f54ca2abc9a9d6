package boardbench.ui.control;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;

/** The control for an {@link Option}, which follows and changes a set of choices. */
public final class OptionControls {
    private final ObservableValue<OptionValues> shown;
    private final BiConsumer<Option, String> chosen;
    private final ObservableMap<Option, Message> faults = FXCollections.observableHashMap();

    /** Controls that show the values in {@code shown}, and tell {@code chosen} what the user picks. */
    public OptionControls(ObservableValue<OptionValues> shown, BiConsumer<Option, String> chosen) {
        this.shown = shown;
        this.chosen = chosen;
    }

    /** For the view of a tab. */
    public static OptionControls ofView(Session<?> session) {
        return new OptionControls(session.view(), session::setViewOption);
    }

    /** For a tab's judge. Changing one of its options is an edit. */
    public static <B> OptionControls ofFormat(Session<B> session) {
        ObjectProperty<OptionValues> optionValues = new SimpleObjectProperty<>();
        session.subscribe(() -> optionValues.set(session.document().format().optionValues()));
        return new OptionControls(optionValues, session::setFormatOption);
    }

    /** What is wrong with each field whose text is no value of its option. */
    public ObservableMap<Option, Message> faults() {
        return faults;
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
        return option instanceof Option.Flag flag ? checkBox(flag) : field(option);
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

    /** Text that is no value of the option is marked, and changes nothing. */
    private TextField field(Option option) {
        TextField field = new TextField(shown.getValue().get(option));
        if (option instanceof Option.Ranges span) {
            field.setPromptText(Messages.format(span.multiple() ? "ui.option.spans" : "ui.option.span"));
        }
        field.textProperty().subscribe((before, text) -> {
            Optional<String> value = option.parse(text);
            field.pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), value.isEmpty());
            if (value.isPresent()) {
                faults.remove(option);
                chosen.accept(option, value.get());
            } else {
                faults.put(option, Message.of("ui.option.fault", option.title(), option.expected()));
            }
        });
        return named(field, option);
    }

    private void choose(Option.Flag flag, boolean on) {
        chosen.accept(flag, on ? Option.Flag.ON : Option.Flag.OFF);
    }

    private static <C extends Control> C named(C control, Option option) {
        control.setAccessibleText(Messages.format(option.title()));
        return Controls.styled(control, "option-" + option.name());
    }
}
