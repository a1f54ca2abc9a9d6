package boardbench.go.ui;

import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.i18n.Messages;
import boardbench.ui.control.BufferedField;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import javafx.animation.PauseTransition;
import javafx.scene.control.TextArea;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Shows and edits the current node's comment. An edit copies the line up to it, so typing is stored only after a pause, or
 * when the field is committed. The first change to a saved document is stored at once, so that closing asks.
 */
final class CommentField extends TextArea implements BufferedField {
    private final GoSession goSession;
    private final PauseTransition pause = new PauseTransition(Duration.millis(300));

    /** The node whose comment has been typed but not yet stored. */
    private @Nullable GameCursor unsaved;

    /** True while text is being copied between the game and this field, so that the copy is not echoed back. */
    private boolean synchronizing;

    CommentField(GoSession goSession) {
        this.goSession = goSession;
        getStyleClass().add("comment");
        Controls.tabMovesFocus(this);
        Controls.withoutImageCache(this);
        CjkFont.follow(this);
        setWrapText(true);
        setPrefRowCount(3);
        setMinHeight(58);
        setPromptText(Messages.format("go.ui.comment"));
        setAccessibleText(getPromptText());
        editableProperty().bind(goSession.context().readOnly().map(readOnly -> !readOnly));
        textProperty().subscribe((before, text) -> onTyped());
        pause.setOnFinished(event -> commit());

        // Everything typed while the field has the focus is one undo step.
        focusedProperty().subscribe((before, focused) -> {
            commit();
            restartUndoGroup();
        });
        goSession.context().onStep(this::showComment);
    }

    private void onTyped() {
        if (!synchronizing) {
            unsaved = goSession.cursor();
            if (goSession.session().openDocument().isUnsaved()) {
                pause.playFromStart();
            } else {
                commit();
            }
        }
    }

    @Override
    public void commit() {
        GameCursor cursor = unsaved;
        unsaved = null;
        pause.stop();
        if (cursor != null
                && cursor.line().game().root().equals(goSession.line().game().root())) {
            synchronizing = true;
            Game edited =
                    cursor.replaceNode(cursor.node().withText("C", getText())).game();
            goSession.replaceGame(edited);
            synchronizing = false;
        }
    }

    private void showComment() {
        commit();
        String text = goSession.cursor().node().text("C");
        if (!synchronizing && !text.equals(getText())) {
            synchronizing = true;
            setText(text);
            synchronizing = false;
            restartUndoGroup();
        }
    }

    private void restartUndoGroup() {
        if (isFocused()) {
            goSession.session().openDocument().beginGesture();
        } else {
            goSession.session().openDocument().endGesture();
        }
    }
}
