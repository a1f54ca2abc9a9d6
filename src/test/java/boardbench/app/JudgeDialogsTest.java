package boardbench.app;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class JudgeDialogsTest extends WindowDriver {

    @Test
    void aTypedAnswerIsJudgedAsItChanges() {
        paste("1 1 1 2");
        expectAnswer("0 0 0 2");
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
        shortcut(KeyCode.T);
        expectInDialog(".headline", "standard input");
        interact(() -> lookup(".command")
                .queryTextInputControl()
                .setText("awk -v bug=row_end -f src/test/resources/boardbench/grading/match3.awk"));
        clickOn(".run");
        expectInDialog(".detail", "a run that ends a row is missed");
        answer("Open in the Tab");
        expectAnswer("0 0 0");
        shortcut(KeyCode.T);
        expectInDialog(".detail", "a run that ends a row is missed");
    }
}
