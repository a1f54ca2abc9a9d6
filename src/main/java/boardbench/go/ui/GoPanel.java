package boardbench.go.ui;

import boardbench.go.model.GameInfo;
import boardbench.go.model.StoneColour;
import boardbench.go.view.GoBoardPicture;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.TileIcon;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The side panel of the Go tab: the players, the lists and the current step's comment. */
final class GoPanel extends VBox {

    private final GoSession goSession;
    private final TextArea comment = Controls.styled(Controls.tabMovesFocus(new TextArea()), "comment");
    /**
     * True while the comment is being copied between the game and the text area, so that the copy is not echoed back.
     */
    private boolean synchronizing;

    GoPanel(GoSession goSession, Action editInfo, List<Action> variationActions) {
        this.goSession = goSession;
        getStyleClass().add("column");
        GameLists lists = new GameLists(goSession, variationActions);
        VBox.setVgrow(lists, Priority.ALWAYS);
        CjkFont.follow(comment);
        comment.setWrapText(true);
        VBox.setVgrow(comment, Priority.ALWAYS);
        comment.setPrefRowCount(3);
        comment.setMinHeight(58);
        comment.setPromptText(Messages.format("go.ui.comment"));
        comment.setAccessibleText(comment.getPromptText());
        comment.editableProperty().bind(goSession.context().editable());
        comment.textProperty().subscribe((before, text) -> {
            saveComment(text);
        });
        // Everything typed while the field has the focus is one undo step.
        comment.focusedProperty().subscribe((before, focused) -> restartUndoGroup());
        goSession.context().onStep(this::showComment);

        HBox players = Controls.styled(
                new HBox(
                        player(StoneColour.BLACK),
                        player(StoneColour.WHITE),
                        Controls.spacer(),
                        Actions.link(editInfo)),
                "row");
        getChildren().addAll(players, lists, comment);
    }

    private Label player(StoneColour colour) {
        Label label =
                Controls.styled(new Label("", TileIcon.round("", GoBoardPicture.themeColour(colour))), "player-name");
        goSession.context().onChange(() -> {
            String name = GameInfo.of(goSession.session().board()).player(colour);
            label.setText(name.isEmpty() ? Messages.format(colour.title()) : name);
        });
        return CjkFont.follow(label);
    }

    private void showComment() {
        String text = goSession.cursor().node().text("C");
        if (!synchronizing && !text.equals(comment.getText())) {
            synchronizing = true;
            comment.setText(text);
            synchronizing = false;
            restartUndoGroup();
        }
    }

    private void restartUndoGroup() {
        if (comment.isFocused()) {
            goSession.session().openDocument().beginGesture();
        } else {
            goSession.session().openDocument().endGesture();
        }
    }

    private void saveComment(String text) {
        if (!synchronizing) {
            synchronizing = true;
            goSession.apply(
                    goSession.cursor().replaceNode(goSession.cursor().node().withText("C", text)));
            synchronizing = false;
        }
    }
}
