package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.ui.control.IntSpinner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

/** Whatever is typed into any field of any side page takes effect before the next command. */
class FieldCommitTest extends WindowDriver {
    private static final String LEVEL =
            "boardbench 2/puzzle match3/format plain/boards 2/selected 1/size 1 3/1 2 3/moves 14/goal 2 15/goal 3 9/size 1 1/1/end";

    /** The editable fields of the current page. */
    private List<TextInputControl> fields() {
        Node page = find(TabPane.class, ".pages")
                .getSelectionModel()
                .getSelectedItem()
                .getContent();
        return page.lookupAll(".text-input").stream()
                .map(TextInputControl.class::cast)
                .filter(field -> field.isEditable()
                        && Stream.<Node>iterate(field, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .toList();
    }

    private void typeInto(TextInputControl field, int number) {
        clickOn(field);
        interact(field::selectAll);
        write(Integer.toString(number), 0);
    }

    private void showPage(int index) {
        interact(() -> find(TabPane.class, ".pages").getSelectionModel().select(index));
        interact(() -> tab().layout());
    }

    @Test
    void everyFieldIsCommittedBeforeSaving() throws IOException {
        List<Path> files = List.of(
                file("level.board", LEVEL),
                file(
                        "square.board",
                        "boardbench 2/puzzle latin/format plain/boards 1/selected 1/order 2/notation numbers spaced ./1 ./. ./end"),
                file(
                        "tiling.board",
                        "boardbench 2/puzzle tromino/format plain/boards 1/selected 1/size 4 4/hole 1 1/end"),
                file("game.sgf", "(;B[aa]C[first];W[bb])"));
        int number = 20;
        int saved = 0;
        for (Path file : files) {
            open(file);
            expect(stage::getTitle, file.getFileName() + " – Boardbench");
            for (int page = 0;
                    page < onUi(() -> find(TabPane.class, ".pages").getTabs().size());
                    page++) {
                showPage(page);
                for (TextInputControl field : onUi(this::fields)) {
                    typeInto(field, ++number);
                    shortcut(KeyCode.S);
                    waitUntilIdle();
                    if (field.getParent() instanceof IntSpinner spinner) {
                        assertThat(onUi(spinner::getValue)).isEqualTo(number);
                    }
                    // A field that sets a tool, such as the win rate to tune for, is not part of the file.
                    saved += Files.readString(file).matches("(?s).*\\b" + number + "\\b.*") ? 1 : 0;
                }
            }
        }
        assertThat(saved).as("the move limit, two goals and the comment").isEqualTo(4);
    }

    @Test
    void aFieldIsCommittedBeforeAMenuASwitchAndClosing() throws IOException {
        Path file = file("level.board", LEVEL);
        open(file);
        expect(stage::getTitle, "level.board – Boardbench");
        use(".page-level");
        TextInputControl moves =
                onUi(() -> find(IntSpinner.class, ".move-limit").getEditor());

        typeInto(moves, 21);
        menu("File", "Save");
        waitUntilIdle();
        assertThat(file).content().contains("moves 21");

        typeInto(moves, 22);
        clickOn("Level 2");
        shortcut(KeyCode.S);
        waitUntilIdle();
        assertThat(file).content().containsSubsequence("moves 22", "size 1 1");

        typeInto(moves, 23);
        Platform.runLater(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        answer("Save");
        expect(stage::isShowing, false);
        assertThat(file).content().containsSubsequence("size 1 1", "moves 23");
    }
}
