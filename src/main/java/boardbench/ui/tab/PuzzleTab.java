package boardbench.ui.tab;

import boardbench.document.Document;
import boardbench.document.SourceFile;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Trace;
import boardbench.ui.control.Actions;
import boardbench.ui.control.Controls;
import boardbench.ui.control.FormDialog;
import boardbench.ui.control.IntSpinner;
import boardbench.ui.control.NotificationCard;
import boardbench.ui.session.Session;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.action.Action;
import org.jspecify.annotations.Nullable;

/** The bones of every tab: tools above the board, the player below it, and the side panel. They are built on first use. */
public final class PuzzleTab<B> extends BorderPane {
    private final Session<B, ?> session;
    private final Supplier<Editor> createEditor;
    private final TabContext<B, ?> context;
    private final ViewSettings viewSettings;
    private final TabDialogs dialogs;
    private final NotificationCard notifications = new NotificationCard();
    private final StringProperty statusMessageProperty = new SimpleStringProperty("");
    private @Nullable Parts parts;

    private record Parts(Editor editor, BoardView board, AnswerView answer, List<Action> actions) {}

    public <T extends Trace> PuzzleTab(
            Session<B, T> session,
            Function<TabContext<B, T>, Editor> editorFactory,
            ViewSettings viewSettings,
            TabDialogs dialogs) {
        this.session = session;
        context = new TabContext<>(session, notifications);
        createEditor = () -> editorFactory.apply(new TabContext<>(session, notifications));
        this.viewSettings = viewSettings;
        this.dialogs = dialogs;
        setId(session.puzzle().id());
        session.openDocument().readOnlyProperty().bind(viewSettings.presenting());
        session.player().reduceMotionProperty().bind(viewSettings.reduceMotion());
        addEventFilter(MouseEvent.MOUSE_RELEASED, this::returnFocus);
        addEventHandler(KeyEvent.KEY_PRESSED, this::goToEnds);
        addEventHandler(KeyEvent.KEY_PRESSED, this::keepTyping);
    }

    private Parts parts() {
        if (parts == null) {
            parts = build();
        }
        return parts;
    }

    private Parts build() {
        Editor editor = createEditor.get();
        BoardView board = new BoardView(context, editor, viewSettings);
        AnswerView answer = new AnswerView(context, () -> dialogs.saveAnswer(this));
        BoardGestures.install(board, session, editor);
        FlowPane own = Controls.styled(new FlowPane(), "own");
        own.getChildren().addAll(editor.createTools());
        HBox.setHgrow(own, Priority.ALWAYS);
        HBox tools = Controls.styled(new HBox(own, Actions.button(Actions.of("ui.fit", "F4", board::fit))), "tools");
        if (session.puzzle().printLayout().filter(PrintLayout::isDefaultForPdf).isPresent()) {
            tools.getChildren()
                    .add(1, Actions.button(Actions.of("ui.book", "Shortcut+P", () -> dialogs.exportBook(this))));
        }
        context.observe(viewSettings.presenting(), presenting -> Controls.setShown(tools, !presenting));
        Action check = Actions.of("ui.check", "Shortcut+K", () -> dialogs.checkAnswer(this));
        Action test = Actions.of("ui.test", "Shortcut+T", () -> dialogs.testProgram(this));

        Node stage = notifications.wrap(board);
        VBox.setVgrow(stage, Priority.ALWAYS);
        VBox work = new VBox(tools, stage, new PlayerBar(context));
        work.setMinSize(0, 0);
        setCenter(work);
        setRight(new SidePanel<>(
                context,
                editor.createPanel(),
                answer,
                Controls.styled(new HBox(Actions.link(check), Controls.spacer(), Actions.link(test)), "row")));
        return new Parts(
                editor,
                board,
                answer,
                Stream.concat(editor.actions().stream(), Stream.of(check, test)).toList());
    }

    /** Ends all subscriptions and jobs of the tab's controls. The session itself stays usable. */
    public void dispose() {
        context.dispose();
        if (parts != null) {
            parts.editor().dispose();
        }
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

    /** A board that was just built joins the scene only once the pane around it has its skin. */
    public void focusBoard() {
        BoardView board = boardView();
        if (board.getScene() == null) {
            applyCss();
        }
        board.requestFocus();
    }

    public ObservableValue<String> statusText() {
        return parts().editor().statusText();
    }

    /** What this tab alone can do. */
    public List<Action> actions() {
        return parts().actions();
    }

    /** How the last input was read, for the status bar. */
    public StringProperty statusMessageProperty() {
        return statusMessageProperty;
    }

    /** Starts afresh with other work, which {@code title} names unless it has a file. */
    public void load(Document<B> document, @Nullable SourceFile sourceFile, Message title) {
        BoardView board = boardView();
        session.load(document, sourceFile, title);
        notifications.clear();
        statusMessageProperty.set("");
        board.fit();
    }

    /** Asks for a step's number, and goes there. */
    public void askForStep() {
        FormDialog form = new FormDialog(Messages.format("ui.player.goTo"));
        IntSpinner step = form.addSpinner(
                "ui.player.step",
                0,
                session.player().trace().length(),
                session.player().step());
        if (form.showAndConfirm(this)) {
            session.player().goTo(step.getValue());
        }
    }

    public void copyAnswer() {
        parts().answer().copy();
    }

    public void zoom(boolean in) {
        boardView().zoom(in ? BoardGestures.ZOOM_STEP : 1 / BoardGestures.ZOOM_STEP);
    }

    /** Home and End are taken here: on their way up to the menu, the tab pane would use them to change tabs. */
    private void goToEnds(KeyEvent event) {
        if (event.getCode() == KeyCode.HOME || event.getCode() == KeyCode.END) {
            session.player().goTo(event.getCode() == KeyCode.HOME ? 0 : Integer.MAX_VALUE);
            event.consume();
        }
    }

    /** A letter or a space that is typed into a field must not go on to the menus as a shortcut. */
    private void keepTyping(KeyEvent event) {
        boolean typing = getScene().getFocusOwner() instanceof TextInputControl field && field.isEditable();
        if (typing
                && !event.isShortcutDown()
                && !event.isAltDown()
                && (event.getCode().isLetterKey() || event.getCode() == KeyCode.SPACE)) {
            event.consume();
        }
    }

    /** After a click on a tool or a list, typing and Space should still go to the board. Fields keep the focus. */
    private void returnFocus(MouseEvent event) {
        Node owner = getScene().getFocusOwner();
        if (owner instanceof MenuButton menu && menu.isShowing()) {
            menu.setOnHidden(hidden -> {
                menu.setOnHidden(null);
                boardView().requestFocus();
            });
        } else if (owner instanceof ComboBoxBase<?> comboBox) {
            Platform.runLater(() -> focusBoardWhenClosed(comboBox));
        } else if (!(owner instanceof TextInputControl || owner instanceof Spinner)) {
            Platform.runLater(boardView()::requestFocus);
        }
    }

    private void focusBoardWhenClosed(ComboBoxBase<?> comboBox) {
        if (!comboBox.isShowing()) {
            boardView().requestFocus();
            return;
        }
        comboBox.setOnHidden(hidden -> {
            comboBox.setOnHidden(null);
            boardView().requestFocus();
        });
    }
}
