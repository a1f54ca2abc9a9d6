package boardbench.ui.control;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.controlsfx.control.action.Action;

/** The bar that slides over the top of a board to report what happened. */
public final class NotificationCard {
    private static final List<String> KINDS = List.of("news", "warning", "error");

    private final NotificationPane pane = new NotificationPane();
    private final PauseTransition fading = new PauseTransition(Duration.seconds(4));

    /** A button in the bar. */
    public record Button(String title, Runnable action) {}

    public NotificationCard() {
        fading.setOnFinished(event -> pane.hide());
    }

    public Node wrap(Node content) {
        pane.setContent(content);
        pane.setMinHeight(0);
        pane.setPrefHeight(0);
        return pane;
    }

    /** Good news, which goes away by itself unless it comes with offers. */
    public void showInfo(Message message, Button... offers) {
        show("news", message, offers);
        if (offers.length == 0) {
            fading.playFromStart();
        }
    }

    /** The result of a question that the user asked, which stays until it is dismissed. */
    public void showResult(Message message, Button... offers) {
        show("news", message, offers);
    }

    public void showWarning(Message message, Button... offers) {
        show("warning", message, offers);
    }

    public void showError(Message message) {
        show("error", message);
    }

    public void clear() {
        pane.hide();
    }

    private void show(String kind, Message message, Button... offers) {
        fading.stop();
        KINDS.forEach(each -> pane.pseudoClassStateChanged(PseudoClass.getPseudoClass(each), each.equals(kind)));
        pane.setText(Messages.format(message));
        CjkFont.addIfNeeded(pane.getStylesheets(), pane.getText());
        pane.getActions().setAll(Stream.of(offers).map(this::action).toList());
        pane.show();
    }

    private Action action(Button offer) {
        return new Action(offer.title(), event -> {
            pane.hide();
            offer.action().run();
        });
    }
}
