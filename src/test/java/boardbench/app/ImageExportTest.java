package boardbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.cli.RenderedFiles;
import java.nio.file.Path;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ImageExportTest extends WindowDriver {
    @Test
    void theDialogPreviewsAndWritesTheStepOnShow() throws Exception {
        showTab("tromino");
        type(KeyCode.HOME, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        shortcut(KeyCode.E);
        waitFor(() -> lookup(".preview ImageView")
                .<ImageView>tryQuery()
                .map(ImageView::getImage)
                .isPresent());
        clickOn(".kind-svg");
        clickOn(".option-rulers");
        Path file = folder.resolve("step.svg");
        picks.add(file);
        answer("Export…");
        expectNotice("Wrote step.svg");
        assertThat(RenderedFiles.elements(file, "text")).containsExactlyInAnyOrder("1", "2");
    }

    @Test
    void aRangePastTheEndCannotBeExported() {
        shortcut(KeyCode.E);
        waitFor(() -> lookup(".kind-gif").tryQuery().isPresent());
        clickOn(".kind-gif");
        clickOn(".option-steps");
        write("1-99");
        waitFor(() -> lookup(".remarks").queryLabeled().getText().contains("no step 99"));
        assertThat(onUi(() -> lookup("Export…").queryButton().isDisabled())).isTrue();
    }

    @Test
    void stepsThatAreNoListCannotBeExportedAndChosenOnesAreRemembered() {
        showTab("tromino");
        shortcut(KeyCode.E);
        waitFor(() -> lookup(".kind-gif").tryQuery().isPresent());
        clickOn(".kind-gif");
        clickOn(".option-steps");
        write("1,");
        waitFor(() -> lookup("Export…").queryButton().isDisabled()
                && lookup(".remarks").queryLabeled().getText().contains("an ascending list"));
        write("3");
        waitFor(() -> !lookup("Export…").queryButton().isDisabled());
        picks.add(folder.resolve("two.gif"));
        answer("Export…");
        expectNotice("Wrote two.gif");
        shortcut(KeyCode.E);
        waitFor(() -> lookup(".option-steps").tryQuery().isPresent());
        assertThat(onUi(() -> lookup(".option-steps").queryTextInputControl().getText()))
                .isEqualTo("1,3");
    }

    @Test
    void copyAsPicturePutsAnImageOnTheClipboard() {
        menu("Edit", "Copy as Picture");
        waitFor(() -> Clipboard.getSystemClipboard().hasImage());
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getImage().getWidth()))
                .isEqualTo(1600);
    }
}
