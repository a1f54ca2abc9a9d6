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

/** Chooses what a picture shows and how, beside a live preview. */
final class ExportDialog<B> {
    private static final int FORM_HEIGHT = 520;
    private static final int AROUND_FORM = 220;

    private final Document<B> document;
    private final Solution<?> solution;
    private final Trace trace;
    private final VariationPath variation;
    private final ExportPreview preview;
    private final ObjectProperty<OptionValues> shown = new SimpleObjectProperty<>(OptionValues.DEFAULTS);
    private final OptionControls controls = new OptionControls(shown, this::choose);
    private final ScrollPane form = Controls.styled(new ScrollPane(), "export-form");
    private ValidationSupport validation = new ValidationSupport();
    private Request request;
    private List<Option> offered = List.of();

    /** What the user asked for. The choices hold only what was chosen, since the usual values depend on the layout. */
    record Request(ExportFormat kind, OptionValues optionValues) {}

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
        kinds.showValue(request.kind());
        form.setFitToWidth(true);
        form.setPrefSize(
                340, Math.min(FORM_HEIGHT, Screen.getPrimary().getVisualBounds().getHeight() - AROUND_FORM));
        form.setMinWidth(340);
        VBox.setVgrow(form, Priority.ALWAYS);
        update(request);
        VBox side = Controls.styled(new VBox(kinds, form), "column");
        Dialog<ButtonType> dialog = dialogs.createDialog(
                Messages.format("app.export"), Controls.styled(new HBox(preview, side), "columns"));
        ButtonType export = new ButtonType(Messages.format("app.export.write"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(export, FormDialog.cancelButton());
        dialog.getDialogPane().lookupButton(export).disableProperty().bind(preview.refused());
        Optional<ButtonType> answer = dialog.showAndWait();
        preview.stop();
        return answer.filter(export::equals).map(pressed -> request);
    }

    /** Lays out a request for the work that the dialog was opened on. */
    JobRunner.Work<PreparedExport> layout(Request asked) {
        // The step on show is for a single picture; a GIF or a handout has its range.
        ExportScope layout = ExportScope.of(asked.kind(), document.puzzle(), asked.optionValues());
        OptionValues optionValues = layout == ExportScope.STEP
                ? asked.optionValues()
                : asked.optionValues().without(ExportOptions.STEP);
        return monitor -> new PreparedExport(asked.kind(), document, () -> solution, variation, optionValues, monitor);
    }

    private void choose(Option option, String value) {
        Node before = form.getContent();
        update(new Request(request.kind(), request.optionValues().with(option, value)));
        if (!form.getContent().equals(before)) {
            // The control that was in use has gone with the old form.
            Optional.ofNullable(form.getContent().lookup(".option-" + option.name()))
                    .ifPresent(control -> Platform.runLater(control::requestFocus));
        }
    }

    private void update(Request next) {
        request = next;
        ExportScope layout = ExportScope.of(next.kind(), document.puzzle(), next.optionValues());
        shown.set(ExportOptions.withDefaults(next.optionValues(), layout));
        List<Option> options = new ArrayList<>(ExportOptions.of(next.kind(), document.puzzle(), next.optionValues()));
        if (layout != ExportScope.STEP) {
            options.remove(ExportOptions.STEP);
        }
        if (!options.equals(offered)) {
            offered = options;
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
            preview.refuse(Message.verbatim(result.getErrors().iterator().next().getText()));
        }
    }

    private Control control(Option option) {
        if (option.equals(ExportOptions.LAYOUT)) {
            List<String> layouts = ExportOptions.LAYOUT.values();
            return controls.chooser(
                    ExportOptions.LAYOUT,
                    document.puzzle().printLayout().isPresent() ? layouts : layouts.subList(0, 2));
        }
        return option.equals(ExportOptions.STEP)
                ? controls.number(ExportOptions.STEP, trace.length())
                : controls.control(option);
    }
}
