package boardbench.ui.control;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Creates the dialogs of one window. In a question, the default button is always the one that loses nothing. */
public record Dialogs(Window owner) {
    /** On a lower screen than this, the content of a large dialog scrolls. */
    private static final int MAX_DIALOG_HEIGHT = 680;

    private static final int TITLE_AND_BUTTONS_HEIGHT = 100;
    private static final int TEXT_WIDTH = 480;

    /** Asks a question, and returns the index of the chosen button. The first is the default, and the last cancels. */
    public int choose(Message question, Message explanation, List<Message> titles) {
        List<ButtonType> buttons = new ArrayList<>();
        for (Message title : titles.subList(0, titles.size() - 1)) {
            buttons.add(new ButtonType(
                    Messages.format(title),
                    buttons.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.OTHER));
        }
        ButtonType cancel =
                new ButtonType(Messages.format(titles.get(buttons.size())), ButtonBar.ButtonData.CANCEL_CLOSE);
        return question(question, explanation, buttons, cancel)
                .showAndWait()
                .filter(buttons::contains)
                .map(buttons::indexOf)
                .orElse(buttons.size());
    }

    /** Asks whether to do something that destroys data. Both Enter and Escape cancel. */
    public boolean confirmDestructive(Message question, Message explanation, String confirmKey) {
        ButtonType confirm = new ButtonType(Messages.format(confirmKey), ButtonBar.ButtonData.OTHER);
        ButtonType cancel = FormDialog.cancelButton();
        Dialog<ButtonType> dialog = question(question, explanation, List.of(confirm), cancel);
        Button cancelButton = (Button) dialog.getDialogPane().lookupButton(cancel);
        cancelButton.setDefaultButton(true);
        dialog.setOnShown(shown -> Platform.runLater(cancelButton::requestFocus));
        return dialog.showAndWait().filter(confirm::equals).isPresent();
    }

    public void showInfo(String heading, Node content) {
        Dialog<ButtonType> dialog = create(heading, content);
        dialog.getDialogPane().getButtonTypes().add(closeButton());
        dialog.show();
    }

    /** Shows messages, one to a line, in a text area that scrolls. */
    public void showList(String headingKey, List<Message> messages) {
        TextArea text = CjkFont.follow(
                new TextArea(messages.stream().map(Messages::format).collect(Collectors.joining("\n"))));
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefSize(640, 280);
        showInfo(Messages.format(headingKey), text);
    }

    /** A dialog for a task, with a title and no question. The caller adds the buttons. */
    public Dialog<ButtonType> createDialog(String title, Node content) {
        Dialog<ButtonType> dialog = create(title, scrollingOnLowScreen(content));
        dialog.setTitle(title);
        dialog.setHeaderText(null);
        return dialog;
    }

    public static ButtonType closeButton() {
        return new ButtonType(Messages.format("app.close"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    private Dialog<ButtonType> question(
            Message question, Message explanation, List<ButtonType> answers, ButtonType cancel) {
        Label text = new Label(Messages.format(explanation));
        text.setWrapText(true);
        text.setPrefWidth(TEXT_WIDTH);
        text.setMinHeight(Label.USE_PREF_SIZE);
        Dialog<ButtonType> dialog = create(Messages.format(question), text);
        DialogPane pane = dialog.getDialogPane();
        pane.setStyle(CjkFont.styleFor(dialog.getHeaderText() + text.getText()));
        pane.getButtonTypes().addAll(answers);
        pane.getButtonTypes().add(cancel);
        pane.getButtonTypes().forEach(type -> ButtonBar.setButtonUniformSize(pane.lookupButton(type), false));
        return dialog;
    }

    private static Node scrollingOnLowScreen(Node content) {
        double screenHeight = Screen.getPrimary().getVisualBounds().getHeight();
        if (screenHeight >= MAX_DIALOG_HEIGHT) {
            return content;
        }
        ScrollPane scrollPane = Controls.styled(new ScrollPane(content), "fitted");
        scrollPane.setFitToWidth(true);
        scrollPane.setFitToHeight(true);
        scrollPane.setPrefHeight(screenHeight - TITLE_AND_BUTTONS_HEIGHT);
        scrollPane.setMinHeight(Region.USE_PREF_SIZE);
        return scrollPane;
    }

    private Dialog<ButtonType> create(String heading, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.setTitle(Messages.format("app.name"));
        dialog.setHeaderText(heading);
        dialog.getDialogPane().setContent(content);
        DialogPlacement.centreOn(owner, dialog);
        return dialog;
    }
}
