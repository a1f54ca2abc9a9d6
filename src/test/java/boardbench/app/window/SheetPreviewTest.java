package boardbench.app.window;

import boardbench.latin.model.LatinSquare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SheetPreviewTest extends WindowDriver {
    private static final String TWO_READINGS = ",1,2,3\n1,,3,\n2,3,,\n3,,,\n";

    @Test
    void aChosenRangeIsReadAndRemembered() throws IOException {
        Path file = Files.writeString(folder.resolve("plan.csv"), TWO_READINGS);
        showTab("latin");
        interact(() -> window.openController().openFiles(List.of(file), () -> {}));
        expectInDialog(".range-result", "3 × 3");
        interact(() -> lookup(".range-field").queryAs(TextField.class).setText("a1:d4"));
        expectInDialog(".range-result", "4 × 4");
        answer("Read These Cells");
        expect(() -> ((LatinSquare) session().board()).order(), 4);

        restart();
        expect(() -> ((LatinSquare) session().board()).order(), 4);
    }

    @Test
    void theCellsOfPastedTextCanBeChosenWithTheKeyboard() {
        showTab("match3");
        interact(() -> window.pasteController().paste("0\t1\t2\n3\t3\t3\n1\t2\t1\n"));
        expectInDialog(".range-result", "3 × 3");
        type(KeyCode.DOWN);
        press(KeyCode.SHIFT).type(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN).release(KeyCode.SHIFT);
        expectInDialog(".range-result", "2 × 3");
        answer("Read These Cells");
        expectAnswer("0 0 0/1 2 1");
    }
}
