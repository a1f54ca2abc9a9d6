package boardbench.ui.tab;

import boardbench.puzzle.code.CodeState;
import boardbench.ui.control.Controls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** The call stack, with the innermost call first, and that call's local variables. */
final class CodeStateView extends ScrollPane {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final double MIN_HEIGHT = 120;

    private final FlowPane variables = Controls.styled(new FlowPane(), "code", "variables");
    private final VBox stack = Controls.styled(new VBox(), "code", "call-stack");
    private final VBox content = Controls.styled(
            new VBox(Controls.heading("code.variables"), variables, Controls.heading("code.stack"), stack), "section");

    CodeStateView() {
        setContent(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setPrefHeight(MIN_HEIGHT);
    }

    void show(CodeState state) {
        content.setVisible(!state.stack().isEmpty());
        setMinHeight(state.stack().isEmpty() ? 0 : MIN_HEIGHT);
        List<String> calls = new ArrayList<>(state.stack());
        Collections.reverse(calls);
        setLabels(stack, calls);
        setLabels(
                variables,
                state.variables().stream()
                        .map(each -> each.name() + " = " + each.value())
                        .toList());
    }

    /** Reuses the labels, because the steps can follow each other at the frame rate. */
    private void setLabels(Pane pane, List<String> texts) {
        List<Node> labels = pane.getChildren();
        while (labels.size() < texts.size()) {
            Label label = new Label();
            label.setWrapText(true);
            label.maxWidthProperty().bind(pane.widthProperty());
            label.pseudoClassStateChanged(CURRENT, pane.equals(stack) && labels.isEmpty());
            labels.add(label);
        }
        for (int i = 0; i < labels.size(); i++) {
            Controls.setShown(labels.get(i), i < texts.size());
            ((Label) labels.get(i)).setText(i < texts.size() ? texts.get(i) : "");
        }
    }
}
