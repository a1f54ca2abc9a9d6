package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.go.view.NodeMarks;
import boardbench.ui.control.FormDialog;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;

/** Puts shapes, letters and text labels on the points of the current node. */
final class MarkTool {
    private final GoSession goSession;

    MarkTool(GoSession goSession) {
        this.goSession = goSession;
    }

    /** Applies an SGF mark property to a point. A letter mark takes the first letter that the node does not use. */
    void mark(Cell point, String property) {
        goSession.apply(goSession.cursor().mark(point, property, marks().containsKey(point) ? "" : unusedLetter()));
    }

    private Map<Cell, NodeMarks.Mark> marks() {
        return NodeMarks.of(
                goSession.cursor().node(), goSession.session().board().size());
    }

    private String unusedLetter() {
        Set<String> used = marks().values().stream().map(NodeMarks.Mark::label).collect(Collectors.toSet());
        return IntStream.rangeClosed('a', 'z')
                .mapToObj(Character::toString)
                .filter(letter -> !used.contains(letter))
                .findFirst()
                .orElse("?");
    }

    void askForLabel(Cell point, Node owner) {
        // The dialog must not open while the mouse press on the board is still being handled.
        Platform.runLater(() -> {
            FormDialog form = new FormDialog(GoTool.LABEL.title());
            TextField text = form.add(
                    "go.ui.tool.label",
                    new TextField(marks().getOrDefault(point, new NodeMarks.Mark("", ""))
                            .label()));
            if (form.showAndConfirm(owner)) {
                goSession.apply(
                        goSession.cursor().mark(point, "LB", text.getText().strip()));
            }
        });
    }
}
