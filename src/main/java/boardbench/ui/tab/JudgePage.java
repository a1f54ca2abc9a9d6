package boardbench.ui.tab;

import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DropDown;
import boardbench.ui.control.FormDialog;
import boardbench.ui.session.Session;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The last page of the side panel: the judge's format, its answer, and the ways to test a program. */
final class JudgePage<B> extends VBox {
    private final Session<B, ?> session;

    JudgePage(TabContext<B, ?> context, Editor editor, AnswerView answer, List<Action> actions) {
        session = context.session();
        getStyleClass().add("column");
        Label hiddenNote = Controls.note(Messages.format("ui.answer.hidden"));
        context.shownWhen(answer, () -> !editor.tool().hidesAnswer());
        context.shownWhen(hiddenNote, () -> editor.tool().hidesAnswer());
        VBox.setVgrow(answer, Priority.ALWAYS);

        getChildren().addAll(createFormatRow(context), answer, hiddenNote, Actions.buttons(actions));
    }

    private Node createFormatRow(TabContext<B, ?> context) {
        Puzzle<B> puzzle = session.puzzle();
        DropDown<JudgeFormat<B>> formats = new DropDown<>(
                puzzle.formats(),
                format -> Messages.format(puzzle.title(format)),
                format -> session.openDocument().edit(session.document().withFormat(format)));
        formats.setMinWidth(0);
        Controls.withTooltip(Controls.styled(formats, "judge"), Messages.format("ui.judge.tip"));
        context.onChange(() -> formats.showValue(
                puzzle.format(session.document().format().id()).orElseThrow()));
        HBox row = Controls.captioned("ui.judge.format", formats);
        if (!puzzle.plainFormat().options().isEmpty()) {
            row.getChildren()
                    .addAll(Controls.spacer(), Actions.link(Actions.of("ui.judge.options", "", this::editOptions)));
        }
        row.disableProperty().bind(context.readOnly());
        return row;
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
