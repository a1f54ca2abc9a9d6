package boardbench.go.ui;

import boardbench.go.view.FigureSplitter;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.tab.StepList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The page that splits the game into figures, and lists them and the footnotes of the current one. */
final class FiguresPage extends VBox {
    static final String ID = "figures";

    private static final int MAX_ROWS = 5000;

    FiguresPage(GoSession goSession, Action editDiagrams) {
        getStyleClass().add("column");
        FigureMenu split = new FigureMenu(goSession);
        StepList figures = new StepList(goSession.context());
        goSession.context().onTrace(trace -> {
            Controls.setShown(figures, trace.figures().count() > 1);
            figures.show("", rows(trace.figures()));
        });
        FootnoteList footnotes = new FootnoteList(goSession);
        VBox.setVgrow(figures, Priority.ALWAYS);
        VBox.setVgrow(footnotes, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.row(split, Controls.spacer(), Actions.link(editDiagrams)),
                        split.slider(),
                        figures,
                        footnotes);
    }

    private static List<StepList.Row> rows(FigureSplitter figures) {
        return IntStream.range(0, Math.min(figures.count(), MAX_ROWS))
                .mapToObj(i -> new StepList.Row(
                        null,
                        Messages.format("go.ui.figure", i + 1),
                        Messages.format(figures.moveRangeText(i)),
                        List.of(),
                        figures.steps(i).last(),
                        figures.steps(i).first()))
                .toList();
    }
}
