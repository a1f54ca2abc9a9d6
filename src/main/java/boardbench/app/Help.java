package boardbench.app;

import boardbench.board.Version;
import boardbench.board.Words;
import boardbench.ui.Controls;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** The dialogs of the Help menu. */
record Help(Prompts prompts) {
    private static final List<String> GESTURES =
            List.of("put", "remove", "cursor", "type", "zoom", "pan", "fit", "step", "ends", "play");

    void keys() {
        GridPane sheet = Controls.styled(new GridPane(), "shortcuts");
        for (String gesture : GESTURES) {
            Label keys = Controls.styled(new Label(Words.of("app.keys." + gesture + ".keys")), "heading");
            sheet.addRow(sheet.getRowCount(), keys, new Label(Words.of("app.keys." + gesture)));
        }
        prompts.tell(Words.of("app.help.keys"), sheet);
    }

    void about() {
        prompts.tell(Words.of("app.about", Version.current()), new Label(Words.of("app.about.detail")));
    }
}
