package boardbench.app.code;

import boardbench.core.BadInputException;
import boardbench.core.TaskMonitor;
import boardbench.document.Document;
import boardbench.i18n.Messages;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import boardbench.text.TextPreview;
import boardbench.ui.control.Actions;
import boardbench.ui.control.AnswerTextArea;
import boardbench.ui.control.Controls;
import boardbench.ui.control.DropDown;
import boardbench.ui.control.FormDialog;
import boardbench.ui.session.LatestJob;
import boardbench.ui.session.Session;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The judge's format, with the input and the output that it gives the board. */
final class JudgePage<B> extends VBox {
    private final Session<B, ?> session;

    JudgePage(TabContext<B, ?> context, Node answer) {
        session = context.session();
        getStyleClass().add("column");
        AnswerTextArea input = Controls.styled(new AnswerTextArea(), "input");
        input.setAccessibleText(Messages.format("ui.input"));
        input.setPrefHeight(64);
        LatestJob<String> inputJob = context.newLatestJob("ui.job.answer", TaskMonitor.DEFAULT_TIME_LIMIT);
        context.onChange(context.newThrottle(() -> {
            Document<B> document = session.document();
            inputJob.start(
                    monitor -> inputText(document),
                    input::setAnswer,
                    problem -> input.setAnswer(Messages.format(problem.message())));
        }));
        Stream.<Node>of(input, answer).forEach(part -> VBox.setVgrow(part, Priority.ALWAYS));
        getChildren().addAll(createFormatRow(context), Controls.heading("ui.input"), input, answer);
    }

    private static <B> String inputText(Document<B> document) throws BadInputException {
        document.format().requireWritable(document.board());
        return TextPreview.of(document.format().inputText(List.of(document.board())));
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
