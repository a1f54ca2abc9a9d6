package boardbench.ui.control;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/**
 * Reports what just happened. It is a card in the side panel, where it neither covers nor moves the board. It
 * disappears when the user dismisses it, when another notification replaces it, or when it no longer applies.
 */
public final class NotificationCard extends HBox {
    private final Label text = CjkFont.follow(Controls.styled(new Label(), "notification-text"));
    private final FlowPane links = Controls.styled(new FlowPane(), "links");
    private final PauseTransition timeout = new PauseTransition(Duration.seconds(4));
    private Kind kind = Kind.INFO;

    /** A link in the card. Following it dismisses the card. */
    public record Link(String title, Runnable action) {}

    private enum Kind {
        INFO,
        RESULT,
        WARNING,
        ERROR,
        SAVE_ERROR
    }

    public NotificationCard() {
        getStyleClass().add("notification");
        text.setMinHeight(USE_PREF_SIZE);
        VBox content = Controls.section(text, links);
        HBox.setHgrow(content, Priority.ALWAYS);
        Button close = Controls.styled(Controls.button("×", this::clear), "dismiss");
        getChildren().addAll(content, close);
        setMinHeight(USE_PREF_SIZE);
        timeout.setOnFinished(event -> clear());
        clear();
    }

    /** Reports a success. Without links, it disappears after a few seconds. */
    public void showInfo(Message message, Link... actions) {
        show(Kind.INFO, message, actions);
        if (actions.length == 0) {
            timeout.playFromStart();
        }
    }

    /** Shows the answer to a question about the selected board. */
    public void showResult(Message message, Link... actions) {
        show(Kind.RESULT, message, actions);
    }

    public void showWarning(Message message, Link... actions) {
        show(Kind.WARNING, message, actions);
    }

    public void showError(Message message, Link... actions) {
        show(Kind.ERROR, message, actions);
    }

    /** Reports that the document is not safe on disk. That stays true after an edit, so an edit does not clear it. */
    public void showSaveError(Message message) {
        show(Kind.SAVE_ERROR, message);
    }

    /** Removes a notification that an edit of the document makes obsolete. */
    public void clearAfterEdit() {
        if (kind != Kind.SAVE_ERROR) {
            clear();
        }
    }

    /** Removes a notification that was about the previously selected board. */
    public void clearAfterSelection() {
        if (kind == Kind.RESULT || kind == Kind.ERROR) {
            clear();
        }
    }

    public void clear() {
        timeout.stop();
        Controls.setShown(this, false);
    }

    private void show(Kind newKind, Message message, Link... actions) {
        timeout.stop();
        kind = newKind;
        pseudoClassStateChanged(PseudoClass.getPseudoClass("warning"), kind == Kind.WARNING);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("error"), kind == Kind.ERROR || kind == Kind.SAVE_ERROR);
        text.setText(Messages.format(message));
        links.getChildren().setAll(Stream.of(actions).map(this::hyperlink).toList());
        Controls.setShown(links, actions.length > 0);
        lookup(".dismiss").setAccessibleText(Messages.format("ui.dismiss"));
        Controls.setShown(this, true);
    }

    private Hyperlink hyperlink(Link link) {
        Hyperlink hyperlink = new Hyperlink(link.title());
        hyperlink.setOnAction(event -> {
            clear();
            link.action().run();
        });
        return hyperlink;
    }
}
