package boardbench.app.code;

import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.TabContext;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.OverrunStyle;

/** Names the program that is shown, and chooses another. */
final class ProgramMenu<B> extends MenuButton {
    private static final double MAX_WIDTH = 170;

    ProgramMenu(TabContext<B, ?> context, ProgramSession<B> program, ProgramActions<B> actions) {
        getStyleClass().add("program-menu");
        setMnemonicParsing(false);
        setMaxWidth(MAX_WIDTH);
        setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        CjkFont.follow(this);
        context.observe(context.watch(() -> Map.entry(program.showsSample(), program.location())), choice -> {
            String sample = Messages.format("code.sample");
            setText(
                    choice.getKey()
                            ? sample
                            : choice.getValue().map(ProgramLocation::name).orElse(sample));
            getItems()
                    .setAll(Stream.of(actions.chooseFile, actions.chooseFolder, actions.typeCommand, Actions.SEPARATOR)
                            .map(Actions::toolItem)
                            .toList());
            if (choice.getKey()) {
                choice.getValue()
                        .ifPresent(last -> getItems()
                                .add(Controls.menuItem(
                                        Messages.format("code.runLast", last.name()), () -> program.open(last))));
            } else {
                getItems().add(Controls.menuItem(sample, program::showSample));
            }
            getItems().add(Actions.toolItem(actions.makeData));
        });
    }
}
