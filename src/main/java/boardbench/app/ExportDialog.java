package boardbench.app;

import boardbench.core.VariationPath;
import boardbench.document.Document;
import boardbench.export.ExportFormat;
import boardbench.export.ExportOptions;
import boardbench.export.ExportScope;
import boardbench.export.PreparedExport;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.OptionControls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.JobRunner;
import boardbench.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Control;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.controlsfx.validation.ValidationResult;
import org.controlsfx.validation.ValidationSupport;

/** The options of a picture or PDF export, beside a live preview. */
final class ExportDialog<B> {
    private static final int FORM_HEIGHT = 520;
    private static final int HEIGHT_AROUND_FORM = 220;

    private final Document<B> document;
    private final Solution<?> solution;
    private final Trace trace;
    private final VariationPath variation;
    private final ExportPreview preview;
    private final ObjectProperty<OptionValues> displayedValues = new SimpleObjectProperty<>(OptionValues.DEFAULTS);
    private final OptionControls controls = new OptionControls(displayedValues, this::choose);
    private final ScrollPane form = Controls.styled(new ScrollPane(), "export-form");
    private ValidationSupport validation = new ValidationSupport();
    private Request request;
    private List<Option> displayedOptions = List.of();

    /** What to export. It holds only the values that the user chose, because the defaults depend on the layout. */
    record Request(ExportFormat format, OptionValues optionValues) {}

    ExportDialog(Session<B, ?> session, Request start) {
        document = session.document();
        solution = session.solutions().solution();
        trace = session.player().trace();
        variation = session.view().variationProperty().get();
        preview = new ExportPreview(session.jobs());
        request = start;
    }

    Optional<Request> ask(Dialogs dialogs) {
        SegmentedChoice<ExportFormat> kinds = new SegmentedChoice<>(
                List.of(ExportFormat.values()),
                kind -> Controls.styled(new ToggleButton(kind.name()), "kind-" + kind.suffix()),
                kind -> update(new Request(kind, request.optionValues())));
        kinds.showValue(request.format());
        form.setFitToWidth(true);
        form.setPrefSize(
                340, Math.min(FORM_HEIGHT, Screen.getPrimary().getVisualBounds().getHeight() - HEIGHT_AROUND_FORM));
        form.setMinWidth(340);
        VBox.setVgrow(form, Priority.ALWAYS);
        update(request);
        VBox side = Controls.styled(new VBox(kinds, form), "column");
        Dialog<ButtonType> dialog = dialogs.createDialog(
                Messages.format("app.export"), Controls.styled(new HBox(preview, side), "columns"));
        ButtonType export = new ButtonType(Messages.format("app.export.write"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(export, FormDialog.cancelButton());
        dialog.getDialogPane().lookupButton(export).disableProperty().bind(preview.invalidProperty());
        Optional<ButtonType> answer = dialog.showAndWait();
        preview.stop();
        return answer.filter(export::equals).map(pressed -> request);
    }

    /** The background work that lays out a request. */
    JobRunner.Work<PreparedExport> layout(Request asked) {
        // The current step applies only to a single picture. A GIF or a handout has a range of steps.
        ExportScope layout = ExportScope.of(asked.format(), document.puzzle(), asked.optionValues());
        OptionValues optionValues = layout == ExportScope.STEP
                ? asked.optionValues()
                : asked.optionValues().without(ExportOptions.STEP);
        return monitor ->
                new PreparedExport(asked.format(), document, () -> solution, variation, optionValues, monitor);
    }

    private void choose(Option option, String value) {
        Node before = form.getContent();
        update(new Request(request.format(), request.optionValues().with(option, value)));
        if (!form.getContent().equals(before)) {
            // The form was rebuilt, so give the focus to the new control for the same option.
            Optional.ofNullable(form.getContent().lookup(".option-" + option.name()))
                    .ifPresent(control -> Platform.runLater(control::requestFocus));
        }
    }

    private void update(Request next) {
        request = next;
        ExportScope layout = ExportScope.of(next.format(), document.puzzle(), next.optionValues());
        displayedValues.set(ExportOptions.withDefaults(next.optionValues(), layout));
        List<Option> options = new ArrayList<>(ExportOptions.of(next.format(), document.puzzle(), next.optionValues()));
        if (layout != ExportScope.STEP) {
            options.remove(ExportOptions.STEP);
        }
        if (!options.equals(displayedOptions)) {
            displayedOptions = options;
            validation = new ValidationSupport();
            validation.validationResultProperty().subscribe((before, now) -> showPreview());
            GridPane rows = Controls.styled(new GridPane(), "form");
            for (Option option : options) {
                Control control = control(option);
                OptionControls.addRow(rows, option, control);
                OptionControls.validate(validation, option, control);
            }
            form.setContent(rows);
        }
        showPreview();
    }

    private void showPreview() {
        ValidationResult result = validation.getValidationResult();
        if (result == null || result.getErrors().isEmpty()) {
            preview.show(layout(request));
        } else {
            preview.showError(
                    Message.verbatim(result.getErrors().iterator().next().getText()));
        }
    }

    private Control control(Option option) {
        if (option.equals(ExportOptions.LAYOUT)) {
            List<String> layouts = ExportOptions.LAYOUT.values();
            return controls.dropDown(
                    ExportOptions.LAYOUT,
                    document.puzzle().printLayout().isPresent() ? layouts : layouts.subList(0, 2));
        }
        return option.equals(ExportOptions.STEP)
                ? controls.spinner(ExportOptions.STEP, trace.length())
                : controls.control(option);
    }
}
