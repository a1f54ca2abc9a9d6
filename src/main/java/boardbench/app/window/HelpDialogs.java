package boardbench.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Assets;
import boardbench.core.Version;
import boardbench.i18n.Messages;
import boardbench.ui.control.Controls;
import boardbench.ui.control.Dialogs;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.GridPane;

/** The dialogs of the Help menu. */
record HelpDialogs(Dialogs dialogs) {
    private static final List<String> GESTURES =
            List.of("put", "remove", "cursor", "type", "zoom", "pan", "walk", "goCursor", "focus", "escape");

    /** Lists the mouse gestures, and every shortcut that the menus currently have. */
    void showShortcuts(List<Menu> menus) {
        GridPane table = Controls.styled(new GridPane(), "shortcuts");
        for (String gesture : GESTURES) {
            addRow(table, Messages.format("app.keys." + gesture + ".keys"), Messages.format("app.keys." + gesture));
        }
        menus.stream()
                .flatMap(MenuItems::leaves)
                .filter(item -> item.getAccelerator() != null && item.isVisible())
                .forEach(item -> addRow(table, item.getAccelerator().getDisplayText(), item.getText()));
        ScrollPane scrolled = new ScrollPane(table);
        scrolled.setPrefSize(600, 420);
        dialogs.showInfo(Messages.format("app.help.keys"), scrolled);
    }

    private static void addRow(GridPane table, String keys, String effect) {
        table.addRow(table.getRowCount(), Controls.styled(new Label(keys), "heading"), new Label(effect));
    }

    void showAbout() {
        TextArea credits = Controls.styled(new TextArea(new String(Assets.bytes("credits.txt"), UTF_8)), "answer");
        credits.setEditable(false);
        credits.setPrefSize(760, 300);
        dialogs.showInfo(
                Messages.format("app.about", Version.current()),
                Controls.section(new Label(Messages.format("app.about.detail")), credits));
    }
}
