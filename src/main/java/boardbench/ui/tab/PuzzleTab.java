package boardbench.ui.tab;

import boardbench.document.Document;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Trace;
import boardbench.puzzle.code.Algorithm;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.Player;
import boardbench.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/**
 * The layout that every tab has: tools at the top, the list of boards and the board, the player below them, and the
 * side panel. The controls are created when the tab is first used.
 */
public final class PuzzleTab<B> extends BorderPane {
    private final Session<B, ?> session;
    private final Supplier<Editor> createEditor;
    private final TabContext<B, ?> context;
    private final ViewSettings settings;
    private final TabDialogs dialogs;
    private final NotificationCard notifications = new NotificationCard();
    private final StringProperty statusMessage = new SimpleStringProperty("");
    private List<Algorithm<B>> algorithms = List.of();
    private Document<B> lastDocument;
    private @Nullable Parts parts;

    private record Parts(
            Editor editor,
            ObservableValue<String> statusText,
            BoardView board,
            AnswerView answer,
            List<Action> steppingActions,
            List<Action> puzzleActions,
            List<Action> boardListActions) {}

    public <T extends Trace> PuzzleTab(
            Session<B, T> session,
            Function<TabContext<B, T>, Editor> editorFactory,
            ViewSettings settings,
            TabDialogs dialogs) {
        this.session = session;
        this.settings = settings;
        this.dialogs = dialogs;
        TabContext<B, T> typed = new TabContext<>(
                session, notifications, settings, (nameEnding, table) -> dialogs.exportCsv(this, nameEnding, table));
        context = typed;
        createEditor = () -> editorFactory.apply(typed);
        lastDocument = session.document();
        setId(session.puzzle().id());
        session.openDocument()
                .readOnlyProperty()
                .bind(settings.presenting().and(settings.editingUnlocked().not()));
        session.player().reduceMotionProperty().bind(settings.reduceMotion());
        TabKeyboard.install(this, settings);
    }

    /** Adds a Code page after the editor's pages, if the editor has none. It must be called before the tab is used. */
    public void addCodePage(List<? extends Algorithm<B>> listed) {
        algorithms = List.copyOf(listed);
    }

    public Session<B, ?> session() {
        return session;
    }

    public NotificationCard notifications() {
        return notifications;
    }

    public BoardView boardView() {
        return parts().board();
    }

    /** What a click will do, for the status bar. */
    public ObservableValue<String> statusText() {
        return parts().statusText();
    }

    /** How the document was last read, saved or copied, for the status bar. An edit clears it. */
    public StringProperty statusMessageProperty() {
        return statusMessage;
    }

    /** The actions that follow the player's own in the Play menu. */
    public List<Action> steppingActions() {
        return parts().steppingActions();
    }

    /** The actions of the Puzzle menu. */
    public List<Action> puzzleActions() {
        return parts().puzzleActions();
    }

    /** The actions of the Boards menu. */
    public List<Action> boardListActions() {
        return parts().boardListActions();
    }

    public void focusBoard() {
        if (getScene() == null
                || getScene().getWindow() == null
                || !getScene().getWindow().isShowing()) {
            // A request that was queued before the window closed must not create the controls again.
            return;
        }
        BoardView board = boardView();
        if (board.getScene() == null) {
            // A new board view joins the scene only after the split pane around it has its skin.
            applyCss();
        }
        board.requestFocus();
    }

    /** Replaces the document with a different one, which {@code title} names unless it has a file. */
    public void load(Document<B> document, @Nullable SourceFile sourceFile, Message title) {
        BoardView board = boardView();
        session.load(document, sourceFile, title);
        notifications.clear();
        statusMessage.set("");
        board.fit();
    }

    /** Asks for a step's number, and goes to that step. */
    public void askForStep() {
        Player player = session.player();
        FormDialog form = new FormDialog(Messages.format("ui.player.goTo"));
        IntSpinner step = form.addSpinner("ui.player.step", 0, player.trace().length(), player.step());
        if (form.showAndConfirm(this)) {
            player.seek(step.getValue());
        }
    }

    Optional<TreeNavigation> treeNavigation() {
        return parts().editor().treeNavigation();
    }

    public void copyAnswer() {
        parts().answer().copy();
    }

    public void zoom(boolean in) {
        boardView().zoom(in ? BoardGestures.ZOOM_STEP : 1 / BoardGestures.ZOOM_STEP);
    }

    /**
     * Removes the controls, and ends their subscriptions and jobs. The session is unchanged, and the next use of the tab
     * creates the controls again, in the language that is then current.
     */
    public void disposeControls() {
        context.dispose();
        parts = null;
        setCenter(null);
        notifications.clear();
        statusMessage.set("");
    }

    private Parts parts() {
        if (parts == null) {
            parts = createParts();
        }
        return parts;
    }

    private Parts createParts() {
        context.onChange(this::clearObsoleteMessages);
        Editor editor = createEditor.get();
        BoardView board = new BoardView(context, editor);
        BoardGestures.install(board, session, editor);
        BoardListActions<B> listActions = new BoardListActions<>(context, this);
        BoardList<B> boardList = new BoardList<>(context, listActions);
        BorderPane workArea = new BorderPane(
                editor.surroundBoard(board),
                createToolBar(editor, board),
                null,
                new PlayerBar(context, editor),
                boardList);
        workArea.setMinSize(0, 0);

        AnswerView answer = new AnswerView(context, () -> dialogs.saveAnswer(this));
        List<Action> judgeActions = List.of(
                Actions.of("ui.checkAnswer", "Shortcut+K", () -> dialogs.checkAnswer(this)),
                Actions.of("ui.test", "Shortcut+T", () -> dialogs.testProgram(this)));
        List<SidePage> pages = new ArrayList<>(editor.createPages());
        List<Action> puzzleActions = new ArrayList<>(editor.actions());
        List<Action> steppingActions = new ArrayList<>(editor.steppingActions());
        if (!algorithms.isEmpty()) {
            CodePage<B> codePage = new CodePage<>(context, algorithms);
            pages.add(codePage.sidePage());
            steppingActions.addAll(codePage.actions());
        }
        puzzleActions.add(Actions.SEPARATOR);
        puzzleActions.addAll(judgeActions);
        pages.add(new SidePage("judge", "ui.judge", new JudgePage<>(context, editor, answer, judgeActions)));
        setCenter(new SidePanelSplitter(context, workArea, new SidePanel(context, editor, pages)));

        List<Action> boardsMenu = new ArrayList<>(listActions.edits());
        boardsMenu.addAll(List.of(
                listActions.previous,
                listActions.next,
                Actions.of("ui.boards.find", "Shortcut+F", boardList::focusSearch, boardList.visibleProperty())));
        return new Parts(
                editor,
                context.watch(() -> editor.tool().status()).map(Messages::format),
                board,
                answer,
                steppingActions,
                puzzleActions,
                boardsMenu);
    }

    private Node createToolBar(Editor editor, BoardView board) {
        FlowPane editorTools = Controls.styled(new FlowPane(), "editor-tools");
        editorTools.getChildren().addAll(editor.createControls());
        HBox.setHgrow(editorTools, Priority.ALWAYS);
        HBox toolBar = Controls.styled(new HBox(editorTools), "tools");
        if (session.puzzle().printLayout().isPresent()) {
            toolBar.getChildren()
                    .add(Actions.button(Actions.of("ui.book", "Shortcut+P", () -> dialogs.exportBook(this))));
        }
        toolBar.getChildren().add(Actions.button(Actions.of("ui.fit", "F4", board::fit)));
        context.observe(settings.presenting(), presenting -> Controls.setShown(toolBar, !presenting));
        return toolBar;
    }

    private void clearObsoleteMessages() {
        Document<B> document = session.document();
        if (!document.hasSameContent(lastDocument)) {
            notifications.clearAfterEdit();
            statusMessage.set("");
        } else if (document.selected() != lastDocument.selected()) {
            notifications.clearAfterSelection();
        }
        lastDocument = document;
    }
}
