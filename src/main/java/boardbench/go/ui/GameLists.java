package boardbench.go.ui;

import boardbench.board.Words;
import boardbench.go.figure.Figures;
import boardbench.go.figure.Footnote;
import boardbench.go.figure.Token;
import boardbench.go.record.Move;
import boardbench.go.record.Sequence;
import boardbench.ui.Action;
import boardbench.ui.Chip;
import boardbench.ui.Controls;
import boardbench.ui.RowList;
import boardbench.ui.Throttle;
import boardbench.ui.Toggles;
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

/** The lists of the Go panel, one at a time: footnotes, figures, variations, and moves that look wrong. */
final class GameLists extends VBox {
    private static final int MOST_ROWS = 500;
    private static final int STONES_TO_A_ROW = 4;

    private final Desk desk;
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.NOTES);
    private final Toggles<Kind> kinds = Toggles.of("go.ui.list.", List.of(Kind.values()), kind);
    private final RowList rows;
    private final VariationTree tree;

    private enum Kind {
        NOTES,
        FIGURES,
        TREE,
        SLIPS
    }

    GameLists(Desk desk, List<Action> onVariations) {
        this.desk = desk;
        getStyleClass().add("section");
        rows = new RowList(desk.session());
        tree = new VariationTree(desk);
        HBox links = Controls.styled(new HBox(), "row");
        onVariations.forEach(
                action -> links.getChildren().add(action.editing(desk.session()).link()));
        VBox variations = Controls.styled(new VBox(tree, links), "section");
        VBox.setVgrow(tree, Priority.ALWAYS);
        StackPane shown = new StackPane(rows, variations);
        VBox.setVgrow(shown, Priority.ALWAYS);
        getChildren().addAll(Controls.styled(kinds, "segments"), shown);
        kind.subscribe(chosen -> {
            Controls.reveal(rows, chosen != Kind.TREE);
            Controls.reveal(variations, chosen == Kind.TREE);
            follow();
        });
        desk.session().player().watch(new Throttle(this::follow));
    }

    private void follow() {
        int slips = desk.trace().replay().slips().size();
        kinds.retitle(Kind.SLIPS, slips == 0 ? Words.of("go.ui.list.slips") : Words.of("go.ui.list.slips.some", slips));
        switch (kind.get()) {
            case NOTES -> rows.show("", footnotes(), "go.ui.notes.none");
            case FIGURES -> rows.show("", figures());
            case TREE -> tree.follow();
            case SLIPS -> rows.show("", slips(), "go.ui.slips.none");
        }
    }

    private List<RowList.Row> footnotes() {
        List<RowList.Row> all = new ArrayList<>();
        for (Footnote note : desk.figure().footnotes(desk.step())) {
            String where = note.point() == null ? "" : Words.of(desk.trace().name(note.point()));
            for (int first = 0; first < note.moves().size() && all.size() < MOST_ROWS; first += STONES_TO_A_ROW) {
                List<Token> moves =
                        note.moves().subList(first, Math.min(note.moves().size(), first + STONES_TO_A_ROW));
                Footnote part = new Footnote(moves, note.target(), note.point(), note.place());
                boolean equation = desk.trace().figures().usesEquations() && note.point() != null;
                Token target = note.target();
                Supplier<Node> graphic = !equation ? () -> stones(part) : target == null ? null : () -> chip(target);
                all.add(new RowList.Row(
                        graphic,
                        equation ? part.equation() : "",
                        where,
                        desk.cells(note.point()),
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
                        new Label(Words.of(note.point() == null ? "go.note.pass" : "go.note.at")), "caption"));
        Token target = note.target();
        if (target != null) {
            row.getChildren().add(chip(target));
        }
        row.setAccessibleText(note.toString());
        return row;
    }

    private static Chip chip(Token token) {
        return Chip.round(token.label(), token.stone().ink());
    }

    private List<RowList.Row> figures() {
        Figures figures = desk.trace().figures();
        return IntStream.range(0, Math.min(figures.count(), 10 * MOST_ROWS))
                .mapToObj(i -> new RowList.Row(
                        null,
                        Words.of("go.ui.figure", i + 1),
                        Words.of(figures.numbers(i)),
                        List.of(),
                        figures.steps(i).last(),
                        figures.steps(i).first()))
                .toList();
    }

    private List<RowList.Row> slips() {
        Sequence line = desk.line();
        return desk.trace().replay().slips().stream()
                .limit(MOST_ROWS)
                .map(slip -> {
                    Move move = line.move(slip.move());
                    int step = line.stepOf(slip.move());
                    Token token = new Token(move.stone(), Integer.toString(line.number(slip.move())), step);
                    return new RowList.Row(
                            () -> chip(token), Words.of(slip.fault().reason()), "", desk.cells(move.point()), step);
                })
                .toList();
    }
}
