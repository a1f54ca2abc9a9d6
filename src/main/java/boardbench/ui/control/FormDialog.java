package boardbench.ui.control;

import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** A small dialog of titled fields, with OK and Cancel. */
public final class FormDialog {
    private final String title;
    private final GridPane rows = Controls.styled(new GridPane(), "form");

    public FormDialog(String title) {
        this.title = title;
    }

    public <N extends Node> N add(String key, N control) {
        Controls.addRow(rows, Messages.format(key), control);
        if (control instanceof TextField field) {
            field.textProperty().subscribe(text -> CjkFont.addIfNeeded(rows.getStylesheets(), text));
        }
        return Controls.styled(control, "field-" + key.substring(key.lastIndexOf('.') + 1));
    }

    public IntSpinner addSpinner(String key, int min, int max, int value) {
        return add(key, IntSpinner.of(min, max, value));
    }

    /** A seed, which starts out random. */
    public IntSpinner addSeedSpinner() {
        return addSpinner(
                "ui.seed", 0, Integer.MAX_VALUE, ThreadLocalRandom.current().nextInt(10_000));
    }

    public CheckBox addCheckBox(String key, boolean on) {
        CheckBox box = new CheckBox(Messages.format(key));
        box.setSelected(on);
        rows.add(box, 1, rows.getRowCount());
        return box;
    }

    /** Adds controls for options, and gives the choices as the user leaves them. */
    public ObservableValue<OptionValues> addOptions(List<Option> options, OptionValues start) {
        ObjectProperty<OptionValues> optionValues = new SimpleObjectProperty<>(start);
        OptionControls controls = new OptionControls(
                optionValues,
                (option, value) -> optionValues.set(optionValues.get().with(option, value)));
        options.forEach(option -> OptionControls.addRow(rows, option, controls.control(option)));
        return optionValues;
    }

    /** Shows the dialog over the window of {@code near}, and says whether it was confirmed. */
    public boolean showAndConfirm(Node near) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(near.getScene().getWindow());
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(rows);
        prepare(dialog);
        ButtonType confirm = new ButtonType(Messages.format("ui.ok"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(confirm, cancelButton());
        dialog.setOnShown(shown -> rows.getChildren().stream()
                .filter(node -> !(node instanceof Label))
                .findFirst()
                .ifPresent(first -> Platform.runLater(() -> {
                    first.requestFocus();
                    if (first instanceof IntSpinner box) {
                        box.getEditor().selectAll();
                    }
                })));
        boolean confirmed = dialog.showAndWait().filter(confirm::equals).isPresent();
        rows.getChildren().stream()
                .filter(IntSpinner.class::isInstance)
                .forEach(box -> ((IntSpinner) box).commitValue());
        return confirmed;
    }

    /** Prepares any dialog of the program. */
    public static void prepare(Dialog<?> dialog) {
        holdSize(dialog);
        // A chooser that has the focus would keep Escape to itself, even while it is closed.
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE
                    && event.getTarget() instanceof MenuButton menu
                    && !menu.isShowing()) {
                dialog.close();
            }
        });
    }

    /**
     * Under some X11 window managers a new dialog collapses to its minimum, and is centred as if it stayed so. So its
     * minimum is made its full size, and it is centred here.
     */
    private static void holdSize(Dialog<?> dialog) {
        DialogPane pane = dialog.getDialogPane();
        pane.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        dialog.setOnShowing(event -> {
            Window owner = dialog.getOwner();
            pane.applyCss();
            double width = pane.prefWidth(-1);
            double height = pane.prefHeight(width) + owner.getScene().getY();
            dialog.setX(owner.getX() + Math.max(0, owner.getWidth() - width) / 2);
            dialog.setY(owner.getY() + Math.max(0, owner.getHeight() - height) / 2);
        });
    }

    public static ButtonType cancelButton() {
        return new ButtonType(Messages.format("ui.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }
}
