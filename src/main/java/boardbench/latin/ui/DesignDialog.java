package boardbench.latin.ui;

import boardbench.core.BadInputException;
import boardbench.i18n.Messages;
import boardbench.latin.io.DesignRequest;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.solve.generate.ExperimentalDesign;
import boardbench.ui.control.CjkFont;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.SegmentedChoice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks for an experimental design, and says before it is made what it will be, or why it cannot be. */
final class DesignDialog {
    private static final int MAX_DESIGNS = 100;
    private static final int NOTE_WIDTH = 440;
    private static final int NOTE_HEIGHT = 76;

    private final FormDialog form = new FormDialog(Messages.format("latin.ui.design.title"));
    private final ObjectProperty<ExperimentalDesign> design = new SimpleObjectProperty<>(ExperimentalDesign.WILLIAMS);
    private final TextField names;
    private final TextField secondNames;
    private final IntSpinner order;
    private final IntSpinner count;
    private final IntSpinner seed;
    private final Label note = CjkFont.follow(Controls.styled(Controls.note(""), "advice", "design-note"));

    /** What the user chose. */
    record Choice(DesignRequest request, int count, int seed) {}

    DesignDialog(DesignRequest initial) {
        design.set(initial.design());
        form.add(
                "latin.ui.design.kind",
                SegmentedChoice.of("latin.option.design.", List.of(ExperimentalDesign.values()), design));
        order = form.addSpinner("latin.ui.design.treatments", 1, LatinSquare.MAX_ORDER, initial.order());
        names = form.add("latin.option.names", new TextField(DesignRequest.formatNames(initial.names())));
        names.setPromptText(Messages.format("latin.ui.names.prompt"));
        secondNames =
                form.add("latin.option.second-names", new TextField(DesignRequest.formatNames(initial.secondNames())));
        secondNames.setPromptText(Messages.format("latin.ui.secondNames.prompt"));
        count = form.addSpinner("latin.ui.design.count", 1, MAX_DESIGNS, 1);
        seed = form.addSeedSpinner();
        note.setPrefSize(NOTE_WIDTH, NOTE_HEIGHT);
        note.setMaxWidth(Double.MAX_VALUE);
        form.addWide(note);
        form.focusFirst(names);
        Stream.of(design, order.valueProperty(), names.textProperty(), secondNames.textProperty())
                .forEach(field -> field.subscribe(this::update));
        update();
    }

    Optional<Choice> show(Node owner) throws BadInputException {
        return form.showAndConfirm(owner)
                ? Optional.of(new Choice(request(), count.getValue(), seed.getValue()))
                : Optional.empty();
    }

    private DesignRequest request() throws BadInputException {
        List<String> treatments = DesignRequest.parseNames(names.getText());
        return new DesignRequest(
                design.get(),
                treatments.isEmpty() ? order.getValue() : treatments.size(),
                treatments,
                design.get() == ExperimentalDesign.ORTHOGONAL
                        ? DesignRequest.parseNames(secondNames.getText())
                        : List.of());
    }

    /** Names give the number of treatments. */
    private void update() {
        secondNames.setDisable(design.get() != ExperimentalDesign.ORTHOGONAL);
        order.setDisable(!names.getText().isBlank());
        try {
            DesignRequest request = request();
            order.showValue(request.order(), LatinSquare.MAX_ORDER);
            request.validate();
            int squares = request.design().squareCount(request.order());
            note.setText(Messages.format(
                    "latin.ui.design.about." + request.design().id(), request.order(), squares * request.order()));
            form.setConfirmable(true);
        } catch (BadInputException e) {
            note.setText(Messages.format("latin.ui.design.refused", e.problem().message()));
            form.setConfirmable(false);
        }
    }
}
