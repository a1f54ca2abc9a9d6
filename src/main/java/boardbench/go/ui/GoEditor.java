package boardbench.go.ui;

import boardbench.core.Cell;
import boardbench.go.model.Game;
import boardbench.go.model.StoneColour;
import boardbench.go.view.FigureOptions;
import boardbench.go.view.GoTrace;
import boardbench.go.view.PrintedStone;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.session.Session;
import boardbench.ui.tab.ModeView;
import boardbench.ui.tab.PlayableEditor;
import boardbench.ui.tab.SidePage;
import boardbench.ui.tab.TabContext;
import boardbench.ui.tab.TreeNavigation;
import boardbench.ui.tool.BoardTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.controlsfx.control.action.Action;

/** The Go tab's editor. Clicks on the board play moves, place setup stones, add marks or move stones. */
public final class GoEditor implements PlayableEditor, ModeView {
    private static final String GAME_PAGE = "game";

    private final TabContext<Game, GoTrace> context;
    private final Session<Game, GoTrace> session;
    private final GoSession goSession;
    private final GoActions actions;
    private final ObjectProperty<GoTool> tool = new SimpleObjectProperty<>();
    private final MoveTool playTool;
    private final MoveTool insertTool;
    private final GameNavigator navigator;
    private final ScoreTool scoreTool;
    private final GoPanel panel;
    private final Action pass;
    private final Action editInfo;
    private final Action editDiagrams;

    public GoEditor(TabContext<Game, GoTrace> context) {
        this.context = context;
        session = context.session();
        goSession = new GoSession(context, new SimpleBooleanProperty());
        actions = new GoActions(goSession);
        playTool = new MoveTool(goSession, false);
        insertTool = new MoveTool(goSession, true);
        scoreTool = new ScoreTool(goSession);
        tool.set(playTool);
        pass = context.editAction(
                "go.ui.pass", "P", () -> goSession.play(null, tool.get().equals(insertTool)));
        editInfo = context.editAction("go.ui.info", "Shortcut+I", this::showInfoDialog);
        navigator = new GameNavigator(goSession);
        panel = new GoPanel(goSession, actions, editInfo, scoreTool);
        editDiagrams = BookDiagramsDialog.action(goSession, panel);
        goSession.onOpen(
                () -> goSession.showsContinuations().set(!session.board().isProblem()));
        context.onStep(() -> tool.get().reset());
        tool.subscribe((before, chosen) -> {
            before.reset();
            scoreTool.setActive(chosen.equals(scoreTool));
            if (chosen.equals(scoreTool)) {
                session.view().sidePageProperty().set(GAME_PAGE);
            }
            session.refresh();
        });
        AutomaticViewOptions viewOptions = new AutomaticViewOptions(goSession);
        context.onChange(viewOptions::matchCoordinatesToFormat);
        context.onBoardsAdded(viewOptions::chooseView);
        context.onLoad(() -> {
            tool.set(playTool);
            viewOptions.resetForNewDocument();
        });
    }

    private void showInfoDialog() {
        GameInfoDialog.show(goSession, panel);
    }

    @Override
    public BoardTool tool() {
        return tool.get();
    }

    @Override
    public List<Node> createTools() {
        GoToolBar editing = new GoToolBar(tool);
        editing.addButton(playTool);
        editing.addMenu(
                "setup",
                List.of(new SetupTool(goSession, StoneColour.BLACK), new SetupTool(goSession, StoneColour.WHITE)),
                List.of(List.of(actions.playNext(StoneColour.BLACK), actions.playNext(StoneColour.WHITE))));
        editing.addMenu("mark", markTools(), List.of());
        editing.addMenu(
                "correct",
                List.of(insertTool, new RelocateTool(goSession)),
                List.of(List.of(actions.takeBack, actions.deleteMove, actions.swapFromHere), actions.transforms()));
        editing.addButton(scoreTool);
        editing.getChildren().add(Actions.button(pass));

        return List.of(editing);
    }

    @Override
    public List<Node> createViewControls() {
        FigureMenu figures = new FigureMenu(goSession, editDiagrams);
        return List.of(context.viewOptionControls().segments(FigureOptions.VIEW), figures, figures.slider());
    }

    private List<GoTool> markTools() {
        return List.of(
                new MarkTool(goSession, "triangle", "TR", null),
                new MarkTool(goSession, "square", "SQ", null),
                new MarkTool(goSession, "circle", "CR", null),
                new MarkTool(goSession, "cross", "MA", null),
                new MarkTool(goSession, "letter", "LB", null),
                new MarkTool(goSession, "label", "LB", panel),
                new ConnectTool(goSession, "arrow", "AR"),
                new ConnectTool(goSession, "line", "LN"));
    }

    @Override
    public List<SidePage> createPages() {
        return List.of(new SidePage(GAME_PAGE, "go.ui.page", panel));
    }

    @Override
    public List<Action> createActions() {
        return List.of(
                pass,
                Actions.of("go.ui.editComment", "E", this::editComment),
                Actions.of(
                        "go.ui.tool.score", "S", () -> tool.set(tool.get().equals(scoreTool) ? playTool : scoreTool)),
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
    public List<Action> createSteppingActions() {
        List<Action> all = new ArrayList<>(navigator.actions());
        all.addAll(List.of(Actions.of("go.ui.continuations", "H", this::toggleContinuations)));
        return all;
    }

    private void toggleContinuations() {
        goSession.showsContinuations().set(!goSession.showsContinuations().get());
        session.player().repaint();
    }

    private void editComment() {
        if (tool.get().equals(scoreTool)) {
            tool.set(playTool);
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
    public Message describe(Cell cell) {
        PrintedStone stone = goSession.trace().board(goSession.step()).stones().apply(goSession.point(cell));
        return stone == null
                ? Message.of("ui.cell.empty")
                : Message.of("go.ui.stone", stone.colour().title(), stone.label());
    }

    @Override
    public ModeView createEditMode() {
        return this;
    }

    @Override
    public ModeView createPlayMode() {
        return new GuessMode(goSession);
    }

    @Override
    public List<Action> newActions() {
        return List.of();
    }

    @Override
    public Node createSizeControl() {
        Button button = Controls.button("", this::showInfoDialog);
        context.onChange(() -> button.setText(Messages.format(
                "ui.size.value",
                session.board().size().columns(),
                session.board().size().rows())));
        return button;
    }
}
