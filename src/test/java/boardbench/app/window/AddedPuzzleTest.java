package boardbench.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import boardbench.lights.LightsPuzzle;
import boardbench.ui.tab.PuzzleModule;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Opens the window with one more module, which has only the required parts. */
class AddedPuzzleTest extends WindowDriver {
    @Override
    protected List<PuzzleModule<?, ?>> modules() {
        return Stream.concat(super.modules().stream(), Stream.of(new LightsPuzzle()))
                .toList();
    }

    @Test
    void itHasATabThatEditsSolvesAndSaves() {
        showTab("lights");
        expectText(".headline", "3 lights are on");
        clickCell(1, 2);
        expectAnswer("2/2");
        expectText(".step-caption", "Row 2 has 2 on.");

        Path file = data().resolve("lights.board");
        saveAs(file);
        waitFor(() -> !session().openDocument().isUnsaved());
        assertThat(file).content(UTF_8).contains("1 1 0\n1 0 1\n");
    }
}
