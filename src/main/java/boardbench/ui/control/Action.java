package boardbench.ui.control;

import boardbench.i18n.Messages;
import boardbench.ui.session.Session;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/**
 * Something that a puzzle's tab can do, for its menu, its keys and its buttons.
 *
 * @param key the message key of its title
 * @param keys its shortcut, or nothing
 */
public record Action(String key, String keys, Runnable run, ObservableValue<Boolean> enabled) {
    public Action(String key, String keys, Runnable run) {
        this(key, keys, run, new SimpleBooleanProperty(true));
    }

    /** This action as one that edits, and so is off while the session is locked. */
    public Action editing(Session<?> session) {
        return new Action(
                key,
                keys,
                run,
                Bindings.createBooleanBinding(
                        () -> enabled.getValue() && !session.readOnly().get(), enabled, session.readOnly()));
    }

    public Button button() {
        return bound(new Button());
    }

    public Hyperlink link() {
        return bound(new Hyperlink());
    }

    public MenuItem item() {
        MenuItem item = Controls.item(Messages.format(key), run);
        item.disableProperty().bind(enabled.map(on -> !on));
        return item;
    }

    private <C extends ButtonBase> C bound(C control) {
        control.setText(Messages.format(key));
        control.setMinWidth(Control.USE_PREF_SIZE);
        control.setOnAction(event -> run.run());
        control.disableProperty().bind(enabled.map(on -> !on));
        if (!keys.isEmpty()) {
            Controls.addLazyTooltip(control, () -> KeyCombination.valueOf(keys).getDisplayText());
        }
        return Controls.styled(control, "do-" + key.substring(key.lastIndexOf('.') + 1));
    }
}
