package boardbench.ui.control;

import boardbench.i18n.Messages;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;

/** Short forms of the controls that tool rows and panels are made of. */
public final class Controls {
    private Controls() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    /** Gives a control a tooltip, which is also its name for a screen reader. */
    public static <C extends Control> C withTooltip(C control, String text) {
        addLazyTooltip(control, () -> text);
        control.setAccessibleText(text);
        return control;
    }

    /** A tooltip is a window of its own, so it is made only once the pointer comes. */
    static void addLazyTooltip(Control control, Supplier<String> text) {
        control.hoverProperty().subscribe(() -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip(text.get()));
            }
        });
    }

    public static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMinWidth(Button.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A muted label followed by the controls that it names. */
    public static HBox captioned(String key, Node... controls) {
        Label caption = styled(new Label(Messages.format(key)), "caption");
        caption.setMinWidth(Label.USE_PREF_SIZE);
        caption.setLabelFor(controls[0]);
        HBox group = styled(new HBox(caption), "captioned");
        group.getChildren().addAll(controls);
        return group;
    }

    /** Empty space that takes what a row has left. */
    public static Node spacer() {
        Pane spring = new Pane();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** Shows a node, or hides it together with the room that it takes. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Adds a control to a two-column form, after its title. */
    public static void addRow(GridPane form, String title, Node control) {
        Label caption = styled(new Label(title), "caption");
        caption.setMinWidth(Label.USE_PREF_SIZE);
        caption.setLabelFor(control);
        GridPane.setHgrow(control, Priority.ALWAYS);
        form.addRow(form.getRowCount(), caption, control);
    }

    /** The title of a part of the side panel, with any links at its far end. */
    public static HBox heading(String key, Node... links) {
        HBox row = styled(new HBox(styled(new Label(Messages.format(key)), "heading"), spacer()), "row");
        row.getChildren().addAll(links);
        return row;
    }

    /** Lets Tab move the focus on, as everywhere else. A text area does that only for Ctrl+Tab. */
    public static TextArea tabMovesFocus(TextArea area) {
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
        return area;
    }

    /** Muted text that wraps. */
    public static Label note(String text) {
        Label note = styled(new Label(text), "placeholder-text");
        note.setMinHeight(Label.USE_PREF_SIZE);
        return note;
    }

    /** An item whose title may hold an underscore, as file names do. */
    public static MenuItem item(String title, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
