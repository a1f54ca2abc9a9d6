package boardbench.go.ui;

import boardbench.board.Words;
import boardbench.go.record.Info;
import boardbench.go.record.Stone;
import boardbench.ui.Action;
import boardbench.ui.Chip;
import boardbench.ui.Controls;
import boardbench.ui.EastAsianFont;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The side panel of the Go tab: the players, the lists, and the comment on the step on show. */
final class GamePanel extends VBox {
    private static final int LONG_COMMENT = 120;

    private final Desk desk;
    private final TextArea comment = Controls.styled(Controls.leftByTab(new TextArea()), "comment");
    private boolean following;

    GamePanel(Desk desk, Action editInfo, List<Action> onVariations) {
        this.desk = desk;
        getStyleClass().add("column");
        GameLists lists = new GameLists(desk, onVariations);
        VBox.setVgrow(lists, Priority.ALWAYS);
        comment.setWrapText(true);
        comment.setPrefRowCount(3);
        comment.setMinHeight(58);
        comment.setPromptText(Words.of("go.ui.comment"));
        comment.setAccessibleText(comment.getPromptText());
        comment.editableProperty().bind(desk.session().locked().not());
        comment.textProperty().subscribe((before, text) -> {
            EastAsianFont.provide(getStylesheets(), text);
            store(text);
        });
        // All that is typed in one visit is undone at once.
        comment.focusedProperty().subscribe((before, focused) -> restartGesture());
        desk.session().player().watch(this::showComment);
        desk.session().onLoad(this::makeRoom);
        HBox players = Controls.styled(
                new HBox(player(Stone.BLACK), player(Stone.WHITE), Controls.spring(), editInfo.link()), "row");
        getChildren().addAll(players, lists, comment);
    }

    private Label player(Stone stone) {
        Label label = Controls.styled(new Label("", Chip.round("", stone.ink())), "player-name");
        desk.session().watch(() -> {
            String name = Info.of(desk.session().board()).player(stone);
            label.setText(name.isEmpty() ? Words.of(stone.title()) : name);
            EastAsianFont.provide(getStylesheets(), name);
        });
        return label;
    }

    /** In a commented game the comment shares the spare room with the lists. */
    private void makeRoom() {
        boolean commented = IntStream.rangeClosed(0, desk.line().length())
                .anyMatch(step -> desk.line().node(step).text("C").length() > LONG_COMMENT);
        VBox.setVgrow(comment, commented ? Priority.ALWAYS : Priority.NEVER);
    }

    private void showComment() {
        String text = desk.place().node().text("C");
        if (!following && !text.equals(comment.getText())) {
            following = true;
            comment.setText(text);
            following = false;
            restartGesture();
        }
    }

    private void restartGesture() {
        if (comment.isFocused()) {
            desk.session().beginGesture();
        } else {
            desk.session().endGesture();
        }
    }

    private void store(String text) {
        if (!following) {
            following = true;
            desk.apply(desk.place().with(desk.place().node().withText("C", text)));
            following = false;
        }
    }
}
