package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.go.model.Game;
import boardbench.go.model.GameCursor;
import boardbench.go.model.GameLine;
import boardbench.go.model.StoneColour;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.GoBoardPicture;
import boardbench.go.view.GoTrace;
import boardbench.go.view.NodeMarks;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.JudgeFormat;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.SegmentedChoice;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** The Go tab's editor. Clicks on the board play moves, place setup stones, add marks or move stones. */
public final class GoEditor implements Editor {
    private final TabContext<Game, GoTrace> context;
    private final Session<Game, GoTrace> session;
    private final GoSession goSession;
    private final GoActions actions;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.PLAY);
    private final StringProperty statusText = new SimpleStringProperty("");
    private final MenuButton moreTools = Controls.styled(new MenuButton(), "more-tools");
    private final Action pass;
    private final Action editInfo;
    private String formatId;

    /** The move whose stone the user has picked up to put on another point, or 0 if there is none. */
    private int pickedMove;

    private enum Tool {
        PLAY(""),
        BLACK(""),
        WHITE(""),
        TRIANGLE("TR"),
        SQUARE("SQ"),
        CIRCLE("CR"),
        CROSS("MA"),
        LETTER("LB"),
        LABEL("LB"),
        INSERT(""),
        MOVE("");

        private final String mark;

        Tool(String mark) {
            this.mark = mark;
        }

        String title() {
            return Messages.format("go.ui.tool." + name().toLowerCase(Locale.ROOT));
        }
    }

    public GoEditor(TabContext<Game, GoTrace> context) {
        this.context = context;
        session = context.session();
        goSession = new GoSession(context);
        actions = new GoActions(goSession);
        pass = Actions.of("go.ui.pass", "P", () -> goSession.play(null, tool.get() == Tool.INSERT));
        editInfo = Actions.of(
                "go.ui.info", "Shortcut+I", () -> GameInfoDialog.show(goSession, moreTools), context.editable());
        context.onStep(() -> pickMove(0));
        tool.subscribe(() -> pickMove(0));
        formatId = session.document().format().id();
        context.onChange(this::matchCoordinatesToFormat);
        context.onLoad(() -> {
            tool.set(Tool.PLAY);
            session.view().optionsProperty().set(session.view().options().without(FigureOptions.MOVES));
        });
    }

    /** Sets the picked move (0 for none), and updates the status text to say what the next click does. */
    private void pickMove(int move) {
        pickedMove = move;
        GameLine line = goSession.line();
        int step = goSession.step();
        String name = tool.get().name().toLowerCase(Locale.ROOT);
        if (!tool.get().mark.isEmpty()) {
            name = "mark";
        } else if (tool.get() == Tool.PLAY && step < line.length()) {
            name = "branch";
        }
        statusText.set(
                move > 0
                        ? Messages.format("go.ui.hint.carry", line.printedNumber(move))
                        : Messages.format(
                                "go.ui.hint." + name,
                                line.playerAfter(step).title(),
                                line.printedNumber(line.movesPlayed(step)) + 1));
    }

    /** Switches the axis labels to x and y when a judge's format is chosen. The user can switch them back. */
    private void matchCoordinatesToFormat() {
        JudgeFormat<Game> format = session.document().format();
        if (!format.id().equals(formatId)) {
            formatId = format.id();
            session.view()
                    .setOption(
                            FigureOptions.COORDINATES,
                            format.equals(session.puzzle().plainFormat()) ? "letters" : "numbers");
        }
    }

    @Override
    public List<Node> createTools() {
        List<Tool> mainTools = List.of(Tool.PLAY, Tool.BLACK, Tool.WHITE);
        SegmentedChoice<Tool> tools = SegmentedChoice.of("go.ui.tool.", mainTools, tool);
        for (Tool other : EnumSet.range(Tool.TRIANGLE, Tool.MOVE)) {
            moreTools.getItems().add(Controls.menuItem(other.title(), () -> tool.set(other)));
        }
        moreTools.getItems().add(moreTools.getItems().size() - 2, new SeparatorMenuItem());
        moreTools.getItems().add(Actions.toolItem(actions.deleteMove));
        tool.subscribe(chosen -> {
            moreTools.setText(mainTools.contains(chosen) ? Messages.format("go.ui.more") : chosen.title());
            moreTools.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), !mainTools.contains(chosen));
        });
        HBox editing = Controls.styled(
                new HBox(tools, moreTools, Actions.button(pass), Actions.button(actions.takeBack)), "toggles");
        FigureMenu figures = new FigureMenu(goSession);
        return List.of(editing, context.viewOptionControls().segments(FigureOptions.VIEW), figures, figures.slider());
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("go.ui.page", createPanel()));
    }

    private Node createPanel() {
        return new GoPanel(goSession, editInfo, List.of(actions.promote, actions.deleteVariation));
    }

    @Override
    public List<Action> actions() {
        return Stream.concat(Stream.of(editInfo, pass), actions.all().stream()).toList();
    }

    @Override
    public ObservableValue<String> statusText() {
        return statusText;
    }

    @Override
    public boolean paintsOnDrag() {
        return false;
    }

    @Override
    public boolean startsDrag(Cell cell) {
        if (tool.get() != Tool.PLAY && (tool.get() != Tool.MOVE || pickedMove > 0)) {
            return false;
        }
        pickMove(goSession.moveAt(goSession.point(cell)));
        return pickedMove > 0;
    }

    @Override
    public void drop(Cell from, @Nullable Cell to) {
        int move = pickedMove;
        pickMove(0);
        if (from.equals(to)) {
            put(List.of(from));
        } else if (to != null && move > 0) {
            goSession.apply(goSession.cursor().moveStone(move, goSession.point(to)));
        }
    }

    @Override
    public void put(List<Cell> stroke) {
        Cell point = goSession.point(stroke.get(0));
        switch (tool.get()) {
            case PLAY, INSERT -> goSession.play(point, tool.get() == Tool.INSERT);
            case BLACK -> goSession.setUp(point, StoneColour.BLACK);
            case WHITE -> goSession.setUp(point, StoneColour.WHITE);
            case MOVE -> {
                int move = pickedMove;
                pickMove(move == 0 ? goSession.moveAt(point) : 0);
                if (move > 0) {
                    goSession.apply(goSession.cursor().moveStone(move, point));
                }
            }
            case LABEL -> askForLabel(point);
            default ->
                goSession.apply(goSession
                        .cursor()
                        .mark(point, tool.get().mark, marks().containsKey(point) ? "" : unusedLetter()));
        }
    }

    private Map<Cell, NodeMarks.Mark> marks() {
        return NodeMarks.of(goSession.cursor().node(), session.board().size());
    }

    private String unusedLetter() {
        Set<String> used = marks().values().stream().map(NodeMarks.Mark::label).collect(Collectors.toSet());
        return IntStream.rangeClosed('a', 'z')
                .mapToObj(Character::toString)
                .filter(letter -> !used.contains(letter))
                .findFirst()
                .orElse("?");
    }

    private void askForLabel(Cell point) {
        // The dialog must not open while the mouse press on the board is still being handled.
        Platform.runLater(() -> {
            FormDialog form = new FormDialog(Tool.LABEL.title());
            TextField text = form.add(
                    "go.ui.tool.label",
                    new TextField(marks().getOrDefault(point, new NodeMarks.Mark("", ""))
                            .label()));
            if (form.showAndConfirm(moreTools)) {
                goSession.apply(
                        goSession.cursor().mark(point, "LB", text.getText().strip()));
            }
        });
    }

    @Override
    public void remove(List<Cell> stroke) {
        Cell point = goSession.point(stroke.get(0));
        switch (tool.get()) {
            case PLAY -> actions.takeBack();
            case BLACK, WHITE -> goSession.setUp(point, null);
            case INSERT, MOVE -> {
                if (goSession.moveAt(point) > 0) {
                    goSession.apply(
                            new GameCursor(goSession.line(), goSession.line().stepOf(goSession.moveAt(point)))
                                    .deleteMove());
                }
            }
            default -> goSession.apply(goSession.cursor().mark(point, "", ""));
        }
    }

    @Override
    public Message describe(Cell cell) {
        PrintedStone stone = goSession.trace().board(goSession.step()).stones().apply(goSession.point(cell));
        return stone == null
                ? Message.of("ui.cell.empty")
                : Message.of("go.ui.stone", stone.colour().title(), stone.label());
    }

    @Override
    public void paintPreview(Pen pen, Cell cell) {
        StoneColour colour = pickedMove > 0
                ? goSession.line().move(pickedMove).colour()
                : switch (tool.get()) {
                    case PLAY, INSERT -> goSession.line().playerAfter(goSession.step());
                    case BLACK -> StoneColour.BLACK;
                    case WHITE -> StoneColour.WHITE;
                    default -> null;
                };
        if (colour != null) {
            pen.disc(
                    cell.column() + 0.5,
                    cell.row() + 0.5,
                    0.46,
                    ShapeStyle.fill(Argb.withOpacity(
                            pen.colour(GoBoardPicture.themeColour(colour)), pickedMove > 0 ? 0.7 : 0.35)));
        }
    }

    @Override
    public void dispose() {
        context.dispose();
    }
}
