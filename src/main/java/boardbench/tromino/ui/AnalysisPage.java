package boardbench.tromino.ui;

import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.code.ComplexityAnalysis;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.RecursionAnalysis;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.TabContext;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Counts the calls and pieces of each level for the current board, and explains the running time and the proof. */
final class AnalysisPage extends VBox {
    private int levels = Integer.MIN_VALUE;

    AnalysisPage(TabContext<TrominoBoard, TrominoTrace> context) {
        getStyleClass().addAll("section", "analysis");
        context.onChange(() -> {
            TrominoBoard board = context.session().board();
            show(board.isClassic() ? Integer.numberOfTrailingZeros(board.rows()) : -1);
        });
    }

    /** Shows the analysis for a side of 2^{@code k}. A negative {@code k} stands for any other board. */
    private void show(int k) {
        if (k == levels) {
            return;
        }
        levels = k;
        if (k < 0) {
            getChildren().setAll(Controls.note(Messages.format("tromino.analysis.rectangle")));
            return;
        }
        ComplexityAnalysis analysis = RecursionAnalysis.of(k);
        getChildren().setAll(createTable(analysis.table()));
        for (ComplexityAnalysis.Section section : analysis.sections()) {
            getChildren().add(Controls.heading(section.heading().key()));
            section.formula().ifPresent(formula -> getChildren().add(paragraph(Messages.format(formula), "formula")));
            getChildren().add(paragraph(Messages.format(section.text())));
        }
    }

    private static Node createTable(List<List<Message>> rows) {
        GridPane table = Controls.styled(new GridPane(), "levels");
        addRow(table, "caption", rows.get(0));
        rows.subList(1, rows.size() - 1).forEach(row -> addRow(table, "level", row));
        addRow(table, "heading", rows.get(rows.size() - 1));
        return table;
    }

    private static void addRow(GridPane table, String styleClass, List<Message> texts) {
        int row = table.getRowCount();
        for (int column = 0; column < texts.size(); column++) {
            Label label = Controls.styled(new Label(Messages.format(texts.get(column))), styleClass);
            label.setMinWidth(USE_PREF_SIZE);
            GridPane.setHgrow(label, column == 0 ? Priority.NEVER : Priority.ALWAYS);
            GridPane.setHalignment(label, column == 0 ? HPos.LEFT : HPos.RIGHT);
            table.add(label, column, row);
        }
    }

    private static Label paragraph(String text, String... styleClasses) {
        Label label = Controls.styled(new Label(text), styleClasses);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
