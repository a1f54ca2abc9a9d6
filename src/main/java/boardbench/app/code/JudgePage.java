package boardbench.app.code;

import boardbench.core.BadInputException;
import boardbench.document.Document;
import boardbench.i18n.Messages;
import boardbench.text.TextPreview;
import boardbench.ui.control.AnswerTextArea;
import boardbench.ui.control.Controls;
import boardbench.ui.session.LatestJob;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The judge's format, with the input and the output that it gives the board. */
final class JudgePage<B> extends VBox {

    JudgePage(TabContext<B, ?> context, Node answer) {

        getStyleClass().add("column");
        AnswerTextArea input = Controls.styled(new AnswerTextArea(), "input");
        input.setAccessibleText(Messages.format("ui.input"));
        input.setPrefHeight(64);
        LatestJob<String> inputJob = context.newLatestJob("ui.job.answer");
        context.onChange(context.newThrottle(() -> {
            Document<B> document = context.session().document();
            inputJob.start(
                    monitor -> inputText(document),
                    input::setAnswer,
                    problem -> input.setAnswer(Messages.format(problem.message())));
        }));
        Stream.<Node>of(input, answer).forEach(part -> VBox.setVgrow(part, Priority.ALWAYS));
        getChildren().addAll(new FormatChooser<>(context), Controls.heading("ui.input"), input, answer);
    }

    private static <B> String inputText(Document<B> document) throws BadInputException {
        document.format().requireWritable(document.board());
        return TextPreview.of(document.format().inputText(List.of(document.board())));
    }
}
