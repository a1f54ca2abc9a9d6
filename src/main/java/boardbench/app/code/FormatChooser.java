package boardbench.app.code;

import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DropDown;
import boardbench.ui.control.FormDialog;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;

/** Chooses the judge's format of the document, and its options. */
final class FormatChooser<B> extends HBox {
    private final Session<B, ?> session;

    FormatChooser(TabContext<B, ?> context) {
        session = context.session();
        Puzzle<B> puzzle = session.puzzle();
        DropDown<JudgeFormat<B>> formats = new DropDown<>(
                puzzle.formats(),
                format -> Messages.format(puzzle.title(format)),
                format -> session.openDocument().edit(session.document().withFormat(format)));
        formats.setMinWidth(0);
        Controls.withTooltip(Controls.styled(formats, "judge"), Messages.format("ui.judge.tip"));
        context.onChange(() -> formats.showValue(
                puzzle.format(session.document().format().id()).orElseThrow()));
        getStyleClass().add("captioned");
        getChildren().addAll(Controls.caption(Messages.format("ui.judge.format"), formats), formats);
        if (!puzzle.plainFormat().options().isEmpty()) {
            getChildren()
                    .addAll(Controls.spacer(), Actions.link(Actions.of("ui.judge.options", "", this::editOptions)));
        }
        disableProperty().bind(context.readOnly());
    }

    private void editOptions() {
        JudgeFormat<B> format = session.document().format();
        FormDialog form = new FormDialog(Messages.format(session.puzzle().title(format)));
        ObservableValue<OptionValues> values = form.addOptions(format.options(), format.optionValues());
        if (form.showAndConfirm(this)) {
            session.openDocument().edit(session.document().withFormatOptions(values.getValue()));
        }
    }
}
