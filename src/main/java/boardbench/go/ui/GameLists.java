package boardbench.go.ui;

import boardbench.go.model.GameLine;
import boardbench.go.model.Move;
import boardbench.go.view.FigureSplitter;
import boardbench.go.view.Footnote;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.control.TileIcon;
import boardbench.ui.tab.StepList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;

/** The lists of the Go panel, one at a time: footnotes, figures, variations, and moves that look wrong. */
final class GameLists extends VBox {
    private static final int MAX_ROWS = 500;
    private static final int STONES_TO_A_ROW = 4;

    private final GoSession goSession;
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.NOTES);
    private final SegmentedChoice<Kind> kinds = SegmentedChoice.of("go.ui.list.", List.of(Kind.values()), kind);
    private final StepList rows;
    private final VariationTree tree;

    private enum Kind {
        NOTES,
        FIGURES,
        TREE,
        SLIPS
    }

    GameLists(GoSession goSession, List<Action> onVariations) {
        this.goSession = goSession;
        getStyleClass().add("section");
        rows = new StepList(goSession.context());
        tree = new VariationTree(goSession);
        HBox links = Controls.styled(new HBox(), "row");
        onVariations.forEach(action -> links.getChildren().add(Actions.link(action)));
        VBox variations = Controls.styled(new VBox(tree, links), "section");
        VBox.setVgrow(tree, Priority.ALWAYS);
        StackPane shown = new StackPane(rows, variations);
        VBox.setVgrow(shown, Priority.ALWAYS);
        getChildren().addAll(Controls.styled(kinds, "segments"), shown);
        kind.subscribe(chosen -> {
            Controls.setShown(rows, chosen != Kind.TREE);
            Controls.setShown(variations, chosen == Kind.TREE);
            follow();
        });
        goSession.context().onStep(goSession.context().newThrottle(this::follow));
    }

    private void follow() {
        int slips = goSession.trace().replay().illegalMoves().size();
        kinds.button(Kind.SLIPS)
                .setText(
                        slips == 0
                                ? Messages.format("go.ui.list.slips")
                                : Messages.format("go.ui.list.slips.some", slips));
        switch (kind.get()) {
            case NOTES -> rows.show("", footnotes(), "go.ui.notes.none");
            case FIGURES -> rows.show("", figures());
            case TREE -> tree.follow();
            case SLIPS -> rows.show("", slips(), "go.ui.slips.none");
        }
    }

    private List<StepList.Row> footnotes() {
        List<StepList.Row> all = new ArrayList<>();
        for (Footnote note : goSession.figure().footnotes(goSession.step())) {
            String where = note.point() == null
                    ? ""
                    : Messages.format(goSession.trace().name(note.point()));
            for (int first = 0; first < note.moves().size() && all.size() < MAX_ROWS; first += STONES_TO_A_ROW) {
                List<PrintedStone> moves =
                        note.moves().subList(first, Math.min(note.moves().size(), first + STONES_TO_A_ROW));
                Footnote part = new Footnote(moves, note.target(), note.point(), note.place());
                boolean equation = goSession.trace().figures().usesEquations() && note.point() != null;
                PrintedStone target = note.target();
                Supplier<Node> graphic = !equation ? () -> stones(part) : target == null ? null : () -> chip(target);
                all.add(new StepList.Row(
                        graphic,
                        equation ? part.equation() : "",
                        where,
                        goSession.cells(note.point()),
                        moves.get(0).step()));
            }
        }
        return all;
    }

    private static HBox stones(Footnote note) {
        HBox row = Controls.styled(new HBox(), "footnote");
        note.moves().forEach(move -> row.getChildren().add(chip(move)));
        row.getChildren()
                .add(Controls.styled(
                        new Label(Messages.format(note.point() == null ? "go.note.pass" : "go.note.at")), "caption"));
        PrintedStone target = note.target();
        if (target != null) {
            row.getChildren().add(chip(target));
        }
        row.setAccessibleText(note.toString());
        return row;
    }

    private static TileIcon chip(PrintedStone token) {
        return TileIcon.round(token.label(), GoBoardPicture.themeColour(token.stone()));
    }

    private List<StepList.Row> figures() {
        FigureSplitter figures = goSession.trace().figures();
        return IntStream.range(0, Math.min(figures.count(), 10 * MAX_ROWS))
                .mapToObj(i -> new StepList.Row(
                        null,
                        Messages.format("go.ui.figure", i + 1),
                        Messages.format(figures.numbers(i)),
                        List.of(),
                        figures.steps(i).last(),
                        figures.steps(i).first()))
                .toList();
    }

    private List<StepList.Row> slips() {
        GameLine line = goSession.line();
        return goSession.trace().replay().illegalMoves().stream()
                .limit(MAX_ROWS)
                .map(slip -> {
                    Move move = line.move(slip.move());
                    int step = line.stepOf(slip.move());
                    PrintedStone token =
                            new PrintedStone(move.stone(), Integer.toString(line.number(slip.move())), step);
                    return new StepList.Row(
                            () -> chip(token),
                            Messages.format(slip.fault().reason()),
                            "",
                            goSession.cells(move.point()),
                            step);
                })
                .toList();
    }
}
