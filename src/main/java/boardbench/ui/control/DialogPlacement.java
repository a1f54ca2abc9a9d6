package boardbench.ui.control;

import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * Sizes and centres dialogs. Under some X11 window managers a new dialog shrinks to its minimum size and is centred at
 * that size, so the minimum is set to the preferred size, and the position is computed here.
 */
public final class DialogPlacement {
    private DialogPlacement() {}

    public static void centreOn(Window owner, Dialog<?> dialog) {
        dialog.initOwner(owner);
        // On Linux, a dialog that cannot be resized makes its maximised owner return to its normal size.
        dialog.setResizable(true);
        DialogPane pane = dialog.getDialogPane();
        Stage stage = (Stage) pane.getScene().getWindow();
        FieldCommitter.install(pane.getScene());
        pane.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        // A list or a table that has the focus would consume Escape, even when it has nothing to cancel.
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE
                    && (event.getTarget() instanceof ListView || event.getTarget() instanceof TableView)) {
                dialog.close();
            }
        });
        dialog.setOnShowing(event -> {
            pane.applyCss();
            double width = pane.prefWidth(-1);
            double height = pane.prefHeight(width) + owner.getScene().getY();
            stage.setMinWidth(width);
            stage.setMinHeight(
                    Math.min(height, Screen.getPrimary().getVisualBounds().getHeight()));
            dialog.setX(owner.getX() + Math.max(0, owner.getWidth() - width) / 2);
            dialog.setY(owner.getY() + Math.max(0, owner.getHeight() - height) / 2);
        });
    }
}
