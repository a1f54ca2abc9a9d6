package boardbench.app.window;

import boardbench.i18n.Messages;
import boardbench.ui.control.DialogPlacement;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ChoiceDialog;
import javafx.stage.Window;

/** A charset that the window offers for a file. */
record CharsetChoice(String name) {
    static final List<CharsetChoice> ALL = Stream.of(
                    "UTF-8",
                    "GB18030",
                    "Big5",
                    "windows-31j",
                    "EUC-JP",
                    "x-windows-949",
                    "windows-1252",
                    "windows-1251")
            .map(CharsetChoice::new)
            .toList();

    static Optional<Charset> ask(Window owner, String fileName) {
        ChoiceDialog<CharsetChoice> dialog = new ChoiceDialog<>(ALL.get(0), ALL);
        dialog.setTitle(Messages.format("app.name"));
        dialog.setHeaderText(Messages.format("app.read.charsetQuestion", fileName));
        dialog.setGraphic(null);
        DialogPlacement.centreOn(owner, dialog);
        return dialog.showAndWait().map(CharsetChoice::charset);
    }

    /** The message key of the title. */
    String key() {
        return "app.charset." + name.toLowerCase(Locale.ROOT);
    }

    Charset charset() {
        return Charset.forName(name);
    }

    @Override
    public String toString() {
        return Messages.format(key());
    }
}
