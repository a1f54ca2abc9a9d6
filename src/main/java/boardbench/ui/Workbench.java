package boardbench.ui;

import boardbench.board.Message;
import boardbench.board.Words;
import boardbench.document.Document;
import boardbench.document.Origin;
import boardbench.puzzle.Book;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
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
import org.jspecify.annotations.Nullable;

/** The bones of every tab: tools above the board, the player below it, and the side panel. They are built on first use. */
public final class Workbench<B> extends BorderPane {
    private final Session<B> session;
    private final BiFunction<Session<B>, Notices, Editor> editorOf;
    private final Look look;
    private final Services services;
    private final Notices notices = new Notices();
    private final StringProperty source = new SimpleStringProperty("");
    private @Nullable Parts parts;

    private record Parts(Editor editor, BoardView board, AnswerBox answer, List<Action> actions) {}

    public Workbench(
            Session<B> session, BiFunction<Session<B>, Notices, Editor> editorOf, Look look, Services services) {
        this.session = session;
        this.editorOf = editorOf;
        this.look = look;
        this.services = services;
        setId(session.puzzle().id());
        session.locked().bind(look.presenting());
        session.player().calm().bind(look.calm());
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
        Editor editor = editorOf.apply(session, notices);
        BoardView board = new BoardView(session, editor, look);
        AnswerBox answer = new AnswerBox(session, () -> services.saveAnswer(this));
        BoardGestures.install(board, session, editor);
        FlowPane own = Controls.styled(new FlowPane(), "own");
        own.getChildren().addAll(editor.tools());
        HBox.setHgrow(own, Priority.ALWAYS);
        HBox tools = Controls.styled(new HBox(own, new Action("ui.fit", "F4", board::fit).button()), "tools");
        if (session.puzzle().book().filter(Book::isUsual).isPresent()) {
            tools.getChildren().add(1, new Action("ui.book", "Shortcut+P", () -> services.exportBook(this)).button());
        }
        look.presenting().subscribe(presenting -> Controls.reveal(tools, !presenting));
        Action check = new Action("ui.check", "Shortcut+K", () -> services.checkAnswer(this));
        Action test = new Action("ui.test", "Shortcut+T", () -> services.testProgram(this));

        Node stage = notices.around(board);
        VBox.setVgrow(stage, Priority.ALWAYS);
        VBox work = new VBox(tools, stage, new PlayerBar(session));
        work.setMinSize(0, 0);
        setCenter(work);
        setRight(new SidePanel<>(
                session,
                editor.panel(),
                answer,
                Controls.styled(new HBox(check.link(), Controls.spring(), test.link()), "row")));
        return new Parts(
                editor,
                board,
                answer,
                Stream.concat(editor.actions().stream(), Stream.of(check, test)).toList());
    }

    public Session<B> session() {
        return session;
    }

    public Notices notices() {
        return notices;
    }

    public BoardView board() {
        return parts().board();
    }

    /** A board that was just built joins the scene only once the pane around it has its skin. */
    public void focusBoard() {
        BoardView board = board();
        if (board.getScene() == null) {
            applyCss();
        }
        board.requestFocus();
    }

    public ObservableValue<String> hint() {
        return parts().editor().hint();
    }

    /** What this tab alone can do. */
    public List<Action> actions() {
        return parts().actions();
    }

    /** How the last input was read, for the status bar. */
    public StringProperty source() {
        return source;
    }

    /** Starts afresh with other work, which {@code title} names unless it has a file. */
    public void load(Document<B> document, @Nullable Origin origin, Message title) {
        BoardView board = board();
        session.load(document, origin, title);
        notices.clear();
        source.set("");
        board.fit();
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
        parts().answer().copy();
    }

    public void zoom(boolean in) {
        board().zoom(in ? BoardGestures.ZOOM_STEP : 1 / BoardGestures.ZOOM_STEP);
    }

    /** Home and End are taken here: on their way up to the menu, the tab pane would use them to change tabs. */
    private void goToEnds(KeyEvent event) {
        if (event.getCode() == KeyCode.HOME || event.getCode() == KeyCode.END) {
            session.player().go(event.getCode() == KeyCode.HOME ? 0 : Integer.MAX_VALUE);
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
                board().requestFocus();
            });
        } else if (!(owner instanceof TextInputControl || owner instanceof Spinner)) {
            Platform.runLater(board()::requestFocus);
        }
    }
}
