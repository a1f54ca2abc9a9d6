package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.app.export.ExportRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Ordinary sequences of commands that must not lose the user's work. */
class LostWorkTest extends WindowDriver {

    private void expectBoards(int count) {
        expect(() -> session().document().boards().size(), count);
    }

    private void save() {
        shortcut(KeyCode.S);
        expect(() -> session().openDocument().isUnsaved(), false);
    }

    @Test
    void editsSurviveAPasteAndSaveAs() throws IOException {
        open(file("game.sgf", "(;PB[First];B[aa])"));
        expect(() -> tab().getId(), "go");
        clickCell(9, 9);
        paste("(;PB[Other];B[dd])");
        expectBoards(2);
        waitFor(() -> !recoveryCopies().isEmpty()
                && Files.readString(recoveryCopies().get(0)).contains("PB[Other]"));
        assertThat(recoveryCopies().get(0)).content().contains("W[jj]");

        Path renamed = folder.resolve("renamed.sgf");
        saveAs(renamed);
        shortcut(KeyCode.Q);
        expect(stage::isShowing, false);
        assertThat(renamed).content().containsSubsequence("PB[First]", "W[jj]", "PB[Other]");
    }

    @Test
    void aNewPuzzleIsAddedToAnEditedDocument() {
        showTab("latin");
        clickCell(1, 1);
        Object edited = onUi(() -> session().board());
        shiftShortcut(KeyCode.N);
        answer("OK");
        expectBoards(2);
        assertThat(onUi(() -> session().document().boards().get(0))).isEqualTo(edited);
    }

    @Test
    void playingALevelNeverChangesItsDesign() throws IOException {
        paste(Cases.lines("2 3 4/1 1 5/6 2 1/7 8 9"));
        expectAnswer("2 3 4/1 1 5/6 2 1/7 8 9");
        Path file = folder.resolve("level.board");
        saveAs(file);
        String design = Files.readString(file);

        type(KeyCode.F6);
        drag(at(2, 2)).dropTo(at(1, 2));
        expectText(".detail", "1 move made");
        Files.delete(file);
        shortcut(KeyCode.S);
        waitFor(() -> Files.exists(file));
        assertThat(file).hasContent(design);
    }

    @Test
    void quittingDuringAnExportAsksAndCanWaitForIt() {
        Path file = folder.resolve("slow.txt");
        AtomicBoolean mayFinish = new AtomicBoolean();
        picks.add(file);
        interact(() -> new ExportRunner(window.fileChoosers()).run(tab(), "", "txt", (target, monitor) -> {
            while (!mayFinish.get()) {
                monitor.throwIfCancelled();
                LockSupport.parkNanos(1_000_000);
            }
            Files.writeString(target, "finished");
            return List.of();
        }));
        shortcut(KeyCode.Q);
        answer("Cancel");
        shortcut(KeyCode.Q);
        answer("Finish, Then Close");
        assertThat(onUi(stage::isShowing)).isTrue();

        mayFinish.set(true);
        expect(stage::isShowing, false);
        assertThat(file).hasContent("finished");
    }

    @Test
    void saveAsProposesSgfFollowsTheFilterAndDoesNotReplaceByDefault() throws IOException {
        Path existing = file("keep.sgf", "(;PB[Keep])");
        showTab("go");
        shortcut(KeyCode.N);
        clickCell(3, 3);

        picks.add(folder.resolve("keep"));
        shortcut(KeyCode.S);
        expectInDialog(".label", "Replace “keep.sgf”?");
        assertThat(fileDialogs.proposedName).isEqualTo("go.sgf");
        assertThat(onUi(() -> lookup(".dialog-pane .button").queryAllAs(Button.class).stream()
                        .filter(Button::isDefaultButton)
                        .map(Button::getText)
                        .toList()))
                .containsExactly("Cancel");
        answer("Cancel");
        assertThat(existing).hasContent("(;PB[Keep])");

        fileDialogs.selectedFilter = "board";
        picks.add(folder.resolve("go.sgf"));
        save();
        assertThat(folder.resolve("go.board")).content().startsWith("boardbench 2");
    }
}
