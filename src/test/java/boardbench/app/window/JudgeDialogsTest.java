package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Peers;
import boardbench.process.SourceLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeDialogsTest extends WindowDriver {

    @Test
    void aTypedAnswerIsJudgedAsItChanges() {
        paste("1 1 1 2");
        expectAnswer("0 0 0 2");
        push(KeyCode.F7);
        shortcut(KeyCode.K);
        expectInDialog(".headline", "No answer yet");
        clickOn(".output").write("0 0 0");
        expectInDialog(".detail", "ends before");
        write(" 2");
        expectInDialog(".headline", "Right");
    }

    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
    void aFailingInputOpensInTheTab() {
        push(KeyCode.F7);
        shortcut(KeyCode.T);
        expectInDialog(".detail", "standard input");
        interact(() -> lookup(".command")
                .queryTextInputControl()
                .setText("awk -v bug=row_end -f src/test/resources/boardbench/grading/match3.awk"));
        clickOn(".run");
        expectInDialog(".detail", "a run that ends a row is missed");
        answer("Open in the Tab");
        push(KeyCode.F5);
        expectAnswer("0 0 0");
        push(KeyCode.F7);
        shortcut(KeyCode.T);
        expectInDialog(".detail", "a run that ends a row is missed");
    }

    @Test
    void withoutASandboxAClassRunsOnlyWithConsentAndGivesATable(@TempDir Path folder) throws IOException {
        Peers.require("Python", SourceLanguage.PYTHON.findTool());
        Files.writeString(Files.createDirectory(folder.resolve("broken")).resolve("a.py"), "print(input(");
        Files.writeString(folder.resolve("report.pdf"), "");
        System.setProperty("boardbench.bwrap", folder.resolve("none").toString());
        try {
            push(KeyCode.F7);
            shortcut(KeyCode.T);
            picks.add(folder);
            answer("Choose Folder…");
            waitFor(() -> lookup("Run Without a Sandbox").tryQuery().isPresent());
            assertThat(lookup("Cancel")
                            .match(Button.class::isInstance)
                            .queryButton()
                            .isDefaultButton())
                    .isTrue();
            clickOn("Run Without a Sandbox");
            expectInDialog(".headline", "does not compile");
        } finally {
            System.clearProperty("boardbench.bwrap");
        }
        waitFor(() -> lookup("report").tryQuery().isPresent());
        clickOn("report");
        expectInDialog(".detail", "only report.pdf");
        picks.add(folder.resolve("marks.csv"));
        answer("Save the Table…");
        expectInDialog(".total", "Saved marks.csv");
        assertThat(Files.readString(folder.resolve("marks.csv"))).contains("broken,,error", "report,,error");
        restart();
        assertThat(lookup(".dialog-pane").queryAll()).isEmpty();
    }
}
