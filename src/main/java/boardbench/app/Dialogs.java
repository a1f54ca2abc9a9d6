package boardbench.app;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DialogPlacement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Questions whose answers can lose work, and the few other dialogs. */
record Dialogs(Window owner) {
    private static final int HIGHEST_DIALOG = 640;
    private static final int TITLE_AND_BUTTONS = 100;

    /**
     * Asks a question, and waits for the answer.
     *
     * @param answers the titles of the buttons, the safest first
     * @param error the key of the button that does nothing, which Escape presses
     * @return the index of the answer, or -1 for the refusal
     */
    int ask(Message question, Message explanation, List<String> answers, String error) {
        List<ButtonType> buttons = new ArrayList<>();
        for (String answer : answers) {
            buttons.add(new ButtonType(
                    answer, buttons.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.OTHER));
        }
        Dialog<ButtonType> dialog = dialog(Messages.format(question), new Label(Messages.format(explanation)));
        dialog.getDialogPane().getButtonTypes().addAll(buttons);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(Messages.format(error), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane()
                .getButtonTypes()
                .forEach(type ->
                        ButtonBar.setButtonUniformSize(dialog.getDialogPane().lookupButton(type), false));
        return dialog.showAndWait().map(buttons::indexOf).orElse(-1);
    }

    /** Asks a question whose buttons have the given message keys, and gives the key of the answer, or of the last. */
    String ask(Message question, Message explanation, String... keys) {
        List<String> answers =
                Stream.of(keys).limit(keys.length - 1).map(Messages::format).toList();
        int answer = ask(question, explanation, answers, keys[keys.length - 1]);
        return keys[answer < 0 ? keys.length - 1 : answer];
    }

    void showInfo(String heading, Node content) {
        Dialog<ButtonType> dialog = dialog(heading, content);
        dialog.getDialogPane().getButtonTypes().add(closeButton());
        dialog.show();
    }

    /** A dialog for a task, which has a title and no question. It has no buttons yet. */
    Dialog<ButtonType> createDialog(String title, Node content) {
        Dialog<ButtonType> dialog = dialog(title, fitted(content));
        dialog.setTitle(title);
        dialog.setHeaderText(null);
        return dialog;
    }

    /** On a low screen the content scrolls, so that the buttons below it stay in sight. */
    private static Node fitted(Node content) {
        double screen = Screen.getPrimary().getVisualBounds().getHeight();
        if (screen >= HIGHEST_DIALOG) {
            return content;
        }
        ScrollPane scrolling = Controls.styled(new ScrollPane(content), "fitted");
        scrolling.setFitToWidth(true);
        scrolling.setPrefHeight(screen - TITLE_AND_BUTTONS);
        scrolling.setMinHeight(Region.USE_PREF_SIZE);
        return scrolling;
    }

    static ButtonType closeButton() {
        return new ButtonType(Messages.format("app.close"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    private Dialog<ButtonType> dialog(String heading, Node content) {
        if (content instanceof Label label) {
            label.setWrapText(true);
            label.setPrefWidth(460);
            label.setMinHeight(Label.USE_PREF_SIZE);
        }
        Dialog<ButtonType> dialog = new Dialog<>();

        dialog.setTitle(Messages.format("app.name"));
        dialog.setHeaderText(heading);
        dialog.getDialogPane().setContent(content);
        DialogPlacement.centreOn(owner, dialog);
        return dialog;
    }
}
