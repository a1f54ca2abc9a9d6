package boardbench.go.ui;

import boardbench.app.window.WindowDriver;
import boardbench.go.model.Game;
import org.junit.jupiter.api.Test;

class GameInfoDialogTest extends WindowDriver {
    @Test
    void theIntroductionIsKeptAsTheGameComment() {
        showTab("go");
        paste("(;GC[Old];B[aa];W[bb])");
        expectText(".headline", "2 moves");

        menu("Board", "Game Info…");
        waitFor(() -> lookup(".field-introduction").tryQuery().isPresent());
        interact(() -> lookup(".field-introduction").queryTextInputControl().appendText(" [and] new"));
        answer("OK");

        waitFor(() -> ((Game) session().board()).root().text("GC").equals("Old [and] new"));
    }
}
