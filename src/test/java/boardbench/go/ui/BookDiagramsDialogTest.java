package boardbench.go.ui;

import boardbench.Cases;
import boardbench.app.window.WindowDriver;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BookDiagramsDialogTest extends WindowDriver {
    private void openDialog() {
        menu("Board", "Book Diagrams…");
        waitFor(() -> lookup(".book-diagrams .list-cell").tryQuery().isPresent());
    }

    @Test
    void escapeClosesTheDialogAndTheChoicesAreKeptInTheRecord() {
        showTab("go");
        paste("(;B[aa](;W[bb])(;W[cc];B[dd]))");
        expectText(".headline", "2 moves");
        openDialog();
        clickOn(".book-diagrams").push(KeyCode.ESCAPE);
        waitFor(() -> lookup(".dialog-pane").tryQuery().isEmpty());
        interact(stage::requestFocus);

        openDialog();
        interact(() ->
                lookup(".book-diagrams").queryListView().getSelectionModel().select(1));
        clickOn(".field-caption").write("Too slow");
        clickOn(".include-none");
        answer("OK");
        waitFor(() -> Cases.boardFile(session().document()).matches("(?s).*W\\[cc]FG\\[49152:Too slow].*"));
    }
}
