package boardbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.draw.Viewport;
import boardbench.ui.session.Session;
import boardbench.ui.tab.BoardView;
import boardbench.ui.tab.PuzzleTab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Runs the real window for each test, and works it as a user does. Only the system's file dialog is stood in for. */
abstract class WindowDriver extends FxRobot {
    @TempDir
    Path folder;

    /** What the next file dialogs will answer. */
    final Queue<Path> picks = new ConcurrentLinkedQueue<>();

    Stage stage;
    MainWindow window;

    @BeforeEach
    void launch() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        start();
    }

    @AfterEach
    void closeWindow() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        interact(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(other -> !other.equals(stage))
                    .forEach(Window::hide);
            window.close();
        });
        WaitForAsyncUtils.checkException();
    }

    void start(Path... files) {
        interact(() -> {
            stage = new Stage();
            window = new MainWindow(stage, data(), new FilePicker() {
                @Override
                public Optional<Path> toOpen(Path start) {
                    return Optional.ofNullable(picks.poll());
                }

                @Override
                public Optional<Path> toWrite(Path start, String name, List<String> suffixes) {
                    return Optional.ofNullable(picks.poll());
                }
            });
            window.show(List.of(files));
            stage.setX(0);
            stage.setY(0);
            stage.requestFocus();
        });
        targetWindow(stage);
        waitFor(() -> tab().boardView().getWidth() > 0);
    }

    void restart(Path... files) {
        interact(window::close);
        start(files);
    }

    Path data() {
        return folder.resolve("data");
    }

    /** The tab on show. */
    PuzzleTab<?> tab() {
        return (PuzzleTab<?>) ((TabPane) stage.getScene().lookup(".puzzles"))
                .getSelectionModel()
                .getSelectedItem()
                .getContent();
    }

    Session<?, ?> session() {
        return tab().session();
    }

    void showTab(String id) {
        clickOn("#" + id + "-tab");
        waitFor(() -> tab().getId().equals(id) && stage.getScene().getFocusOwner() instanceof BoardView);
    }

    /** A control of the tab on show. */
    <N extends Node> N find(Class<N> type, String selector) {
        return type.cast(tab().lookup(selector));
    }

    void use(String selector) {
        clickOn(onUi(() -> find(Node.class, selector)));
    }

    Point2D at(int row, int column) {
        return onUi(() -> {
            Viewport view = tab().boardView().viewport();
            return tab().boardView().localToScreen(view.x(column + 0.5), view.y(row + 0.5));
        });
    }

    void clickCell(int row, int column) {
        clickOn(at(row, column));
    }

    void shortcut(KeyCode key) {
        push(new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN));
    }

    /** Picks from a menu along its rows and columns: a slanting pointer would open the neighbours that it crosses. */
    void menu(String... path) {
        for (String title : path) {
            Callable<Optional<Node>> item = () -> lookup((Node node) -> node instanceof Labeled label
                            && title.equals(String.valueOf(label.getText()).replace("_", ""))
                            && inMenu(node))
                    .tryQuery();
            waitFor(() -> item.call().isPresent());
            clickOn(
                    onUi(item).orElseThrow(),
                    path.length > 1 && title.equals(path[1]) ? Motion.VERTICAL_FIRST : Motion.HORIZONTAL_FIRST);
        }
    }

    private static boolean inMenu(Node node) {
        return node.getScene().getWindow() instanceof ContextMenu || node.getParent() instanceof MenuButton;
    }

    /** Waits for a dialog, and presses one of its buttons. */
    void answer(String button) {
        Supplier<Optional<Node>> found = () -> lookup(".dialog-pane .button")
                .match(node -> ((Button) node).getText().equals(button))
                .tryQuery();
        waitFor(() -> found.get().isPresent());
        clickOn(onUi(() -> found.get().orElseThrow()));
        interact(() -> {
            if (Window.getWindows().size() == 1) {
                stage.requestFocus();
            }
        });
    }

    void open(Path file) {
        picks.add(file);
        shortcut(KeyCode.O);
    }

    void saveAs(Path file) {
        picks.add(file);
        push(new KeyCodeCombination(KeyCode.S, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN));
        waitFor(() -> !session().openDocument().isUnsaved()
                && session().openDocument().saveState().sourceFile() != null
                && session().openDocument().saveState().sourceFile().file().equals(file));
    }

    void paste(String text) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        shortcut(KeyCode.V);
    }

    Path file(String name, String rows) throws IOException {
        return Files.writeString(folder.resolve(name), Cases.lines(rows));
    }

    void expectAnswer(String rows) {
        expect(() -> find(TextArea.class, ".answer").getText() + "\n", Cases.lines(rows));
    }

    void expectText(String selector, String part) {
        waitFor(() -> find(Labeled.class, selector).getText().contains(part));
    }

    void expectNotice(String part) {
        waitFor(() -> {
            NotificationPane pane = find(NotificationPane.class, ".notification-pane");
            return pane.isShowing() && pane.getText().contains(part);
        });
    }

    <T> void expect(Callable<T> actual, T expected) {
        try {
            waitFor(() -> expected.equals(actual.call()));
        } catch (AssertionError late) {
            assertThat(onUi(actual)).isEqualTo(expected);
        }
    }

    void waitFor(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(10, TimeUnit.SECONDS, () -> onUi(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("the window never came to the expected state", e);
        }
    }

    static <T> T onUi(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    /** Waits until the row or line that is marked as the current one holds a text. */
    void expectCurrent(String selector, String text) {
        waitFor(() -> tab().lookupAll(selector).stream()
                .filter(node -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass("current")))
                .flatMap(node -> node.lookupAll(".label").stream())
                .anyMatch(label -> ((Labeled) label).getText().contains(text)));
    }
}
