package boardbench.ui;

import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.document.Document;
import boardbench.document.Origin;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** The bones of every tab: tools above the board, the player below it, and the side panel. */
public final class Workbench<B> extends BorderPane {
    private final Session<B> session;
    private final Notices notices = new Notices();
    private final Editor editor;
    private final BoardView board;
    private final AnswerBox answer;
    private final List<Action> actions;
    private final StringProperty source = new SimpleStringProperty("");

    /**
     * Builds a tab.
     *
     * @param saveAnswer what to do with an answer that is too long for the clipboard
     */
    public Workbench(
            Session<B> session,
            BiFunction<Session<B>, Notices, Editor> editorOf,
            Look look,
            Consumer<Workbench<?>> saveAnswer) {
        this.session = session;
        editor = editorOf.apply(session, notices);
        board = new BoardView(session, editor, look);
        answer = new AnswerBox(session, () -> saveAnswer.accept(this));
        BoardGestures.install(board, session, editor);

        FlowPane own = Controls.styled(new FlowPane(), "own");
        own.getChildren().addAll(editor.tools());
        HBox.setHgrow(own, Priority.ALWAYS);
        HBox tools = Controls.styled(new HBox(own, new Action("ui.fit", "F4", board::fit).button()), "tools");
        session.locked().bind(look.presenting());
        session.player().calm().bind(look.calm());
        look.presenting().subscribe(presenting -> Controls.reveal(tools, !presenting));
        actions = editor.actions();
        BorderPane work = new BorderPane(notices.around(board), tools, null, new PlayerBar(session), null);
        work.setMinSize(0, 0);
        setId(session.puzzle().id());
        setCenter(work);
        setRight(new SidePanel<>(session, editor.panel(), answer));
        addEventFilter(MouseEvent.MOUSE_RELEASED, this::returnFocus);
        addEventHandler(KeyEvent.KEY_PRESSED, this::goToEnds);
        addEventHandler(KeyEvent.KEY_PRESSED, this::keepTyping);
    }

    public Session<B> session() {
        return session;
    }

    public Notices notices() {
        return notices;
    }

    public BoardView board() {
        return board;
    }

    public ObservableValue<String> hint() {
        return editor.hint();
    }

    /** How the last input was read, for the status bar. */
    public StringProperty source() {
        return source;
    }

    /** Starts afresh with other work, which {@code title} names unless it has a file. */
    public void load(Document<B> document, @Nullable Origin origin, Message title) {
        session.load(document, origin, title);
        notices.clear();
        source.set("");
        board.fit();
    }

    /** What this tab alone can do. */
    public List<Action> actions() {
        return actions;
    }

    /** Asks for a step's number, and goes there. */
    public void askForStep() {
        Form form = new Form(Words.of("ui.player.goTo"));
        NumberBox step = form.number(
                "ui.player.step",
                0,
                session.player().trace().length(),
                session.player().step());
        if (form.ask(this)) {
            session.player().go(step.getValue());
        }
    }

    public void copyAnswer() {
        answer.copy();
    }

    public void zoom(boolean in) {
        board.zoom(in ? BoardGestures.ZOOM_STEP : 1 / BoardGestures.ZOOM_STEP);
    }

    /** Home and End are taken here: on their way up to the menu, the tab pane would use them to change tabs. */
    private void goToEnds(KeyEvent event) {
        if (event.getCode() == KeyCode.HOME || event.getCode() == KeyCode.END) {
            session.player().go(event.getCode() == KeyCode.HOME ? 0 : Integer.MAX_VALUE);
            event.consume();
        }
    }

    /** After a click on a tool, typing and Space should still go to the board. Fields keep the focus. */
    private void returnFocus(MouseEvent event) {
        Node owner = getScene().getFocusOwner();
        if (owner instanceof MenuButton menu && menu.isShowing()) {
            menu.setOnHidden(hidden -> {
                menu.setOnHidden(null);
                board.requestFocus();
            });
        } else if (owner instanceof ButtonBase
                || owner instanceof Slider
                || owner instanceof ListView
                || owner instanceof TreeView) {
            Platform.runLater(board::requestFocus);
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
}
