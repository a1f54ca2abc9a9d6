package boardbench.tromino.ui;

import boardbench.i18n.Messages;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.solve.RecursiveCall;
import boardbench.tromino.view.TrominoTrace;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.TabContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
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
        long cells = 1L << (2 * k);
        getChildren()
                .setAll(
                        createTable(k),
                        Controls.heading("tromino.analysis.time"),
                        paragraph("T(n) = 4T(n/2) + O(1)", "formula"),
                        paragraph(Messages.format("tromino.analysis.time.text", 1 << k, callCount(k)), "time"),
                        Controls.heading("tromino.analysis.pieces"),
                        paragraph(
                                Messages.format(
                                        "tromino.analysis.pieces.formula", superscript(k), RecursiveCall.pieceCount(k)),
                                "formula",
                                "piece-count"),
                        paragraph(Messages.format("tromino.analysis.pieces.text", k, cells)),
                        Controls.heading("tromino.analysis.proof"),
                        paragraph(Messages.format("tromino.analysis.proof.text")));
    }

    /** The calls for single cells form one more level than the calls that place a piece. */
    private static long callCount(int k) {
        return RecursiveCall.pieceCount(k) + (1L << (2 * k));
    }

    private static Node createTable(int k) {
        GridPane table = Controls.styled(new GridPane(), "levels");
        addRow(
                table,
                "caption",
                Stream.of(
                                "tromino.analysis.depth",
                                "tromino.analysis.side",
                                "tromino.ui.calls",
                                "tromino.analysis.pieces")
                        .map(key -> Messages.format(key))
                        .toList());
        for (int depth = 0; depth <= k; depth++) {
            long calls = 1L << (2 * depth);
            addRow(
                    table,
                    "level",
                    List.of(number(depth), number(1 << (k - depth)), number(calls), number(depth < k ? calls : 0)));
        }
        addRow(
                table,
                "heading",
                List.of(
                        Messages.format("tromino.analysis.total"),
                        "",
                        number(callCount(k)),
                        number(RecursiveCall.pieceCount(k))));
        return table;
    }

    private static void addRow(GridPane table, String styleClass, List<String> texts) {
        int row = table.getRowCount();
        for (int column = 0; column < texts.size(); column++) {
            Label label = Controls.styled(new Label(texts.get(column)), styleClass);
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

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    private static String superscript(int value) {
        return (value < 10 ? "" : superscript(value / 10)) + "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(value % 10);
    }
}
