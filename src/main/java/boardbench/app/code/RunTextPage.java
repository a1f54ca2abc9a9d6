package boardbench.app.code;

import boardbench.grading.ConventionText;
import boardbench.i18n.Messages;
import boardbench.process.ProcessResult;
import boardbench.text.TextPreview;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.TabContext;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** What the user's program was sent, all that it printed, and the right answer. */
final class RunTextPage<B> extends VBox {
    RunTextPage(TabContext<B, ?> context, ProgramSession<B> program) {

        Label convention = Controls.styled(Controls.note(""), "convention");
        TextArea input = createArea("ui.input", "sent");
        TextArea output = createArea("code.output", "actual");
        TextArea expected = createArea("code.expected", "expected");
        TextArea errors = createArea("code.errors", "errors");
        VBox errorSection = section("code.errors", errors);
        HBox answers = Controls.styled(
                new HBox(section("code.output", output), section("code.expected", expected)), "answers");
        setVgrow(answers, Priority.ALWAYS);
        getStyleClass().add("column");
        getChildren().addAll(convention, section("ui.input", input), answers, errorSection);
        context.observe(
                program.revision(),
                revision -> program.cases().run().ifPresent(run -> {
                    ProcessResult process = run.result().processResult();
                    convention.setText(Messages.format(
                            ConventionText.describe(context.session().puzzle(), run.convention(), false)));
                    show(input, run.result().inputText());
                    show(output, process.output());
                    show(expected, run.expected());
                    show(errors, process.errorOutput());
                    Controls.setShown(errorSection, !process.errorOutput().isBlank());
                }));
    }

    private static TextArea createArea(String titleKey, String styleClass) {
        TextArea area =
                Controls.styled(Controls.withoutImageCache(CjkFont.follow(new TextArea())), "answer", styleClass);
        area.setEditable(false);
        area.setAccessibleText(Messages.format(titleKey));
        area.setPrefSize(100, 84);
        setVgrow(area, Priority.ALWAYS);
        return area;
    }

    private static VBox section(String titleKey, TextArea area) {
        VBox section = Controls.section(Controls.heading(titleKey), area);
        HBox.setHgrow(section, Priority.ALWAYS);
        return section;
    }

    /** Text that is unchanged keeps its selection and its scroll position. */
    private static void show(TextArea area, String text) {
        if (!text.equals(area.getUserData())) {
            area.setUserData(text);
            area.setText(TextPreview.of(text));
        }
    }
}
