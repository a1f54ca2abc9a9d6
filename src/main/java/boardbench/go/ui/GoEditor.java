package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import boardbench.go.model.Game;
import boardbench.go.model.GameLine;
import boardbench.go.model.Move;
import boardbench.go.model.StoneColour;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.GoTrace;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.session.Session;
import boardbench.ui.tab.Editor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tab.TreeNavigation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** The Go tab's editor. Clicks on the board play moves, place setup stones, add marks or move stones. */
public final class GoEditor implements Editor {
    /** The index of the Game page in the side panel. */
    private static final int GAME_PAGE = 0;

    private final TabContext<Game, GoTrace> context;
    private final Session<Game, GoTrace> session;
    private final GoSession goSession;
    private final GoActions actions;
    private final ObjectProperty<GoTool> tool = new SimpleObjectProperty<>(GoTool.PLAY);
    private final StringProperty statusText = new SimpleStringProperty("");
    private final GameNavigator navigator;
    private final ScoreTool scoreTool;
    private final MarkTool markTool;
    private final GoPanel panel;
    private final Action pass;
    private final Action editInfo;
    private final Action editDiagrams;

    /** The move whose stone the user has picked up to put on another point, or 0 if there is none. */
    private int pickedMove;

    /** The first point of the arrow or line that is being drawn, or null if there is none. */
    private @Nullable Cell lineStart;

    private boolean showsContinuations;

    public GoEditor(TabContext<Game, GoTrace> context) {
        this.context = context;
        session = context.session();
        goSession = new GoSession(context);
        actions = new GoActions(goSession);
        pass = Actions.of(
                "go.ui.pass", "P", () -> goSession.play(null, tool.get() == GoTool.INSERT), context.editable());
        editInfo = Actions.of("go.ui.info", "Shortcut+I", this::showInfoDialog, context.editable());
        navigator = new GameNavigator(goSession);
        scoreTool = new ScoreTool(goSession);
        markTool = new MarkTool(goSession);
        panel = new GoPanel(goSession, actions, editInfo, scoreTool);
        editDiagrams = BookDiagramsDialog.action(goSession, panel);
        goSession.onOpen(() -> {
            showsContinuations = !session.board().isProblem();
        });
        context.onStep(() -> pickMove(0));
        tool.subscribe((before, chosen) -> {
            pickMove(0);
            scoreTool.setActive(chosen == GoTool.SCORE);
            if (chosen == GoTool.SCORE) {
                session.view().sidePageProperty().set(GAME_PAGE);
            }
        });
        AutomaticViewOptions viewOptions = new AutomaticViewOptions(goSession);
        context.onChange(viewOptions::matchCoordinatesToFormat);
        context.onBoardsAdded(viewOptions::chooseView);
        context.onLoad(() -> {
            tool.set(GoTool.PLAY);
            viewOptions.resetForNewDocument();
        });
    }

    private void showInfoDialog() {
        GameInfoDialog.show(goSession, panel);
    }

    /** Sets the picked move (0 for none), and updates the status text to say what the next click does. */
    private void pickMove(int move) {
        pickedMove = move;
        lineStart = null;
        GameLine line = goSession.line();
        int step = goSession.step();
        String name = tool.get().id();
        if (!tool.get().markProperty().isEmpty()) {
            name = tool.get().connectsPoints() ? "connect" : "mark";
        } else if (tool.get() == GoTool.PLAY && step < line.length()) {
            name = "branch";
        }
        statusText.set(
                move > 0
                        ? Messages.format("go.ui.hint.pickedMove", line.printedNumber(move))
                        : Messages.format(
                                "go.ui.hint." + name,
                                line.playerAfter(step).title(),
                                line.printedNumber(line.movesPlayed(step)) + 1));
    }

    @Override
    public List<Node> createTools() {
        GoToolBar editing = new GoToolBar(tool, actions, pass);
        FigureMenu figures = new FigureMenu(goSession, editDiagrams);
        return List.of(editing, context.viewOptionControls().segments(FigureOptions.VIEW), figures, figures.slider());
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage("go.ui.page", panel));
    }

    @Override
    public List<Action> actions() {
        return List.of(
                pass,
                Actions.of("go.ui.editComment", "E", this::editComment),
                Actions.of(
                        "go.ui.tool.score",
                        "S",
                        () -> tool.set(tool.get() == GoTool.SCORE ? GoTool.PLAY : GoTool.SCORE)),
                editInfo,
                Actions.SEPARATOR,
                actions.deleteMove,
                actions.promote,
                actions.deleteVariation,
                Actions.SEPARATOR,
                actions.figureBreak(),
                editDiagrams,
                actions.copyForSensei(),
                DiagramCopier.action(goSession));
    }

    @Override
    public List<Action> steppingActions() {
        List<Action> all = new ArrayList<>(navigator.actions());
        all.addAll(List.of(Actions.of("go.ui.continuations", "H", this::toggleContinuations), Actions.SEPARATOR));
        return all;
    }

    private void toggleContinuations() {
        showsContinuations = !showsContinuations;
        session.player().repaint();
    }

    private void editComment() {
        if (tool.get() == GoTool.SCORE) {
            tool.set(GoTool.PLAY);
        }
        session.view().sidePageProperty().set(GAME_PAGE);
        // The key that ran this action must not be typed into the field.
        Platform.runLater(panel::focusComment);
    }

    @Override
    public Optional<TreeNavigation> treeNavigation() {
        return Optional.of(navigator);
    }

    @Override
    public boolean repeatsOnDoubleClick() {
        return tool.get() == GoTool.SCORE;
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
        if (tool.get().connectsPoints() && lineStart == null) {
            connect(goSession.point(cell));
            return true;
        }
        if (tool.get() != GoTool.MOVE || pickedMove > 0) {
            return false;
        }
        pickMove(goSession.moveAt(goSession.point(cell)));
        return pickedMove > 0;
    }

    @Override
    public void drop(Cell from, @Nullable Cell to) {
        if (tool.get().connectsPoints()) {
            if (to != null && !to.equals(from)) {
                connect(goSession.point(to));
            }
            return;
        }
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
            case PLAY -> {
                if (!goSession.followContinuation(point)) {
                    goSession.play(point, false);
                }
            }
            case INSERT -> goSession.play(point, true);
            case SCORE -> scoreTool.toggle(point);
            case ARROW, LINE -> connect(point);
            case BLACK -> goSession.setUp(point, StoneColour.BLACK);
            case WHITE -> goSession.setUp(point, StoneColour.WHITE);
            case MOVE -> {
                int move = pickedMove;
                pickMove(move == 0 ? goSession.moveAt(point) : 0);
                if (move > 0) {
                    goSession.apply(goSession.cursor().moveStone(move, point));
                }
            }
            case LABEL -> markTool.askForLabel(point, panel);
            default -> markTool.mark(point, tool.get().markProperty());
        }
    }

    @Override
    public void inspect(Cell cell) {
        if (tool.get() == GoTool.SCORE) {
            scoreTool.toggle(goSession.point(cell));
        } else {
            goSession.followContinuation(goSession.point(cell));
        }
    }

    /** Starts an arrow or a line on a point, or ends the one that was started. */
    private void connect(Cell point) {
        Cell start = lineStart;
        pickMove(0);
        if (start == null) {
            lineStart = point;
            statusText.set(Messages.format("go.ui.hint.lineEnd"));
        } else if (!start.equals(point)) {
            goSession.apply(goSession.cursor().connect(tool.get().markProperty(), start, point));
        }
    }

    @Override
    public void remove(List<Cell> stroke) {
        Cell point = goSession.point(stroke.get(0));
        switch (tool.get()) {
            case PLAY -> {
                Move last = goSession.cursor().node().move();
                if (last != null && point.equals(last.point())) {
                    actions.takeBack();
                }
            }
            case BLACK, WHITE -> goSession.setUp(point, null);
            case INSERT, MOVE -> {
                if (goSession.moveAt(point) > 0) {
                    goSession.deleteMove(goSession.line().stepOf(goSession.moveAt(point)));
                }
            }
            case SCORE -> scoreTool.toggle(point);
            default -> goSession.apply(goSession.cursor().clearMarks(point));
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
                    case PLAY, INSERT ->
                        goSession.isOccupied(goSession.point(cell))
                                ? null
                                : goSession.line().playerAfter(goSession.step());
                    case BLACK -> StoneColour.BLACK;
                    case WHITE -> StoneColour.WHITE;
                    default -> null;
                };
        if (colour != null) {
            BoardOverlays.paintFaintStone(pen, cell, colour, pickedMove > 0 ? 0.7 : 0.35);
        }
        goSession.cells(lineStart).forEach(start -> BoardOverlays.paintConnection(pen, start, cell));
    }

    @Override
    public void paintOverlay(Pen pen) {
        if (tool.get() == GoTool.SCORE) {
            scoreTool.paint(pen);
        } else if (showsContinuations) {
            BoardOverlays.paintContinuations(pen, goSession);
        }
    }

    @Override
    public void dispose() {
        context.dispose();
    }
}
