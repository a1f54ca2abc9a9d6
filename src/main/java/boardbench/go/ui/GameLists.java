package boardbench.go.ui;

import boardbench.go.model.GameLine;
import boardbench.go.model.Move;
import boardbench.go.solve.Replay;
import boardbench.go.view.FigureSplitter;
import boardbench.go.view.Footnote;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Messages;
import boardbench.ui.control.Controls;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.control.TileIcon;
import boardbench.ui.tab.StepList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The lower part of the Go panel, which shows one of the comment, the footnotes, the figures and the illegal moves. */
final class GameLists extends VBox {
    private static final int MAX_ROWS = 500;
    private static final int STONES_PER_ROW = 4;

    private final GoSession goSession;
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.NOTES);
    private final SegmentedChoice<Kind> kinds = SegmentedChoice.of("go.ui.list.", List.of(Kind.values()), kind);
    private final StepList rows;
    private final CommentField comment;
    private final Hyperlink repair = Controls.styled(new Hyperlink(), "swap-colours");

    private enum Kind {
        COMMENT,
        NOTES,
        FIGURES,
        ILLEGAL
    }

    GameLists(GoSession goSession) {
        this.goSession = goSession;
        getStyleClass().add("section");
        rows = new StepList(goSession.context());
        comment = new CommentField(goSession);
        StackPane shown = new StackPane(rows, comment);
        VBox.setVgrow(shown, Priority.ALWAYS);
        getChildren().addAll(Controls.styled(kinds, "segments"), shown, repair);
        repair.disableProperty().bind(goSession.context().readOnly());
        goSession.onOpen(() -> kind.set(goSession.isAnnotated() ? Kind.COMMENT : Kind.NOTES));
        kind.subscribe(chosen -> {
            Controls.setShown(rows, chosen != Kind.COMMENT);
            Controls.setShown(comment, chosen == Kind.COMMENT);
            refresh();
        });
        goSession.context().onStep(goSession.context().newThrottle(this::refresh));
    }

    void focusComment() {
        kind.set(Kind.COMMENT);
        comment.requestFocus();
        comment.end();
    }

    /** Under the illegal moves, offers to repair the nearest place at which one colour plays twice. */
    private void offerRepair() {
        GameLine line = goSession.line();
        Optional<Integer> nearestMove = goSession.trace().replay().illegalMoves().stream()
                .filter(illegal -> kind.get() == Kind.ILLEGAL && goSession.repeatsColour(illegal.move()))
                .map(Replay.IllegalMove::move)
                .min(Comparator.comparingInt(move -> Math.abs(line.stepOf(move) - goSession.step())));
        Controls.setShown(repair, nearestMove.isPresent());
        nearestMove.ifPresent(move -> {
            repair.setText(Messages.format("go.ui.swapFrom", line.printedNumber(move)));
            repair.setOnAction(event -> goSession.swapColoursFrom(line, move));
        });
    }

    private void refresh() {
        offerRepair();
        int illegalMoveCount = goSession.trace().replay().illegalMoves().size();
        kinds.button(Kind.ILLEGAL)
                .setText(
                        illegalMoveCount == 0
                                ? Messages.format("go.ui.list.illegal")
                                : Messages.format("go.ui.list.illegal.some", illegalMoveCount));
        switch (kind.get()) {
            case NOTES -> rows.show("", footnoteRows(), "go.ui.notes.none");
            case FIGURES -> rows.show("", figureRows());
            case COMMENT -> {}
            case ILLEGAL -> rows.show("", illegalMoveRows(), "go.ui.illegal.none");
        }
    }

    private List<StepList.Row> footnoteRows() {
        List<StepList.Row> footnoteRows = new ArrayList<>();
        for (Footnote footnote : goSession.figure().footnotes(goSession.step())) {
            String pointName = footnote.point() == null
                    ? ""
                    : Messages.format(goSession.trace().pointName(footnote.point()));
            for (int first = 0;
                    first < footnote.moves().size() && footnoteRows.size() < MAX_ROWS;
                    first += STONES_PER_ROW) {
                List<PrintedStone> moves = footnote.moves()
                        .subList(first, Math.min(footnote.moves().size(), first + STONES_PER_ROW));
                Footnote part = new Footnote(moves, footnote.target(), footnote.point(), footnote.pointName());
                boolean equation = goSession.trace().figures().usesEquations() && footnote.point() != null;
                PrintedStone target = footnote.target();
                Supplier<Node> targetIcon = target == null ? null : () -> stoneIcon(target);
                Supplier<Node> graphic = equation ? targetIcon : () -> stones(part);
                footnoteRows.add(new StepList.Row(
                        graphic,
                        equation ? part.equation() : "",
                        pointName,
                        goSession.cells(footnote.point()),
                        moves.get(0).step()));
            }
        }
        return footnoteRows;
    }

    private static HBox stones(Footnote footnote) {
        HBox row = Controls.styled(new HBox(), "footnote");
        footnote.moves().forEach(move -> row.getChildren().add(stoneIcon(move)));
        row.getChildren()
                .add(Controls.styled(
                        new Label(Messages.format(footnote.point() == null ? "go.note.pass" : "go.note.at")),
                        "caption"));
        PrintedStone target = footnote.target();
        if (target != null) {
            row.getChildren().add(stoneIcon(target));
        }
        row.setAccessibleText(footnote.toString());
        return row;
    }

    private static TileIcon stoneIcon(PrintedStone stone) {
        return TileIcon.round(stone.label(), GoBoardPicture.themeColour(stone.colour()));
    }

    private List<StepList.Row> figureRows() {
        FigureSplitter figures = goSession.trace().figures();
        return IntStream.range(0, Math.min(figures.count(), 10 * MAX_ROWS))
                .mapToObj(i -> new StepList.Row(
                        null,
                        Messages.format("go.ui.figure", i + 1),
                        Messages.format(figures.moveRangeText(i)),
                        List.of(),
                        figures.steps(i).last(),
                        figures.steps(i).first()))
                .toList();
    }

    private List<StepList.Row> illegalMoveRows() {
        GameLine line = goSession.line();
        return goSession.trace().replay().illegalMoves().stream()
                .limit(MAX_ROWS)
                .map(illegalMove -> {
                    Move move = line.move(illegalMove.move());
                    int step = line.stepOf(illegalMove.move());
                    PrintedStone stone = new PrintedStone(
                            move.colour(), Integer.toString(line.printedNumber(illegalMove.move())), step);
                    return new StepList.Row(
                            () -> stoneIcon(stone),
                            Messages.format(illegalMove.violation().reason()),
                            "",
                            goSession.cells(move.point()),
                            step);
                })
                .toList();
    }
}
