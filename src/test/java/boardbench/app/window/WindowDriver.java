package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.app.files.FakeFileDialogs;
import boardbench.draw.Viewport;
import boardbench.i18n.Language;
import boardbench.ui.session.Session;
import boardbench.ui.tab.BoardView;
import boardbench.ui.tab.PuzzleTab;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Starts the real window for each test, and operates it as a user does. Only the system's file dialogs are faked. */
abstract class WindowDriver extends FxRobot {
    @TempDir
    Path folder;

    final FakeFileDialogs fileDialogs = new FakeFileDialogs();

    final Queue<Path> picks = fileDialogs.answers;

    Stage stage;
    WindowManager manager;
    MainWindow window;
    private Path dataFolder;

    @BeforeEach
    void launch() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        dataFolder = folder.resolve("data");
        start();
    }

    @AfterEach
    void closeWindows() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        interact(() -> {
            closeDialogs();
            manager.exit();
            Language.setCurrent(Language.ENGLISH);
        });
        WaitForAsyncUtils.checkException();
    }

    void closeDialogs() {
        List<Stage> windows = manager.windows().stream().map(MainWindow::stage).toList();
        List.copyOf(Window.getWindows()).stream()
                .filter(other -> !windows.contains(other))
                .forEach(Window::hide);
    }

    void start(Path... files) {
        interact(() -> {
            stage = new Stage();
            manager = new WindowManager(data(), fileDialogs);
            manager.start(stage, List.of(files));
            window = manager.windows().get(0);
            stage.setX(0);
            stage.setY(0);
            stage.requestFocus();
        });
        targetWindow(stage);
        waitFor(() -> tab().boardView().getWidth() > 0);
    }

    /** Makes another window the one that the driver works with. */
    void switchTo(int windowIndex) {
        waitFor(() -> manager.windows().size() > windowIndex);
        interact(() -> {
            window = manager.windows().get(windowIndex);
            stage = window.stage();
            stage.toFront();
            stage.requestFocus();
        });
        targetWindow(stage);
    }

    /** Ends the program as a crash would once the recovery copies are written, and starts it again. */
    void crashAndRestart() throws IOException {
        waitUntilIdle();
        Path snapshot = Files.createTempDirectory(folder, "crashed");
        manager.autosave().flush();
        manager.settings().store();
        try (Stream<Path> files = Files.walk(data())) {
            for (Path file : files.filter(each -> !each.toString().endsWith(".tmp"))
                    .skip(1)
                    .toList()) {
                Files.copy(file, snapshot.resolve(data().relativize(file)));
            }
        }
        interact(manager::exit);
        dataFolder = snapshot;
        start();
    }

    void waitUntilIdle() {
        waitFor(() -> manager.windows().stream()
                .allMatch(each -> each.jobs().running().isEmpty()));
    }

    /** The recovery copies of this run and of earlier ones. */
    List<Path> recoveryCopies() {
        File[] runs = data().resolve("recovery").toFile().listFiles();
        return Stream.of(runs == null ? new File[0] : runs)
                .flatMap(run -> Stream.ofNullable(run.listFiles()).flatMap(Stream::of))
                .map(File::toPath)
                .filter(file -> file.toString().endsWith(".board"))
                .toList();
    }

    void showJudgePage() {
        use(".headers-region > .page-judge");
        waitFor(() -> find(Node.class, ".judge").getLayoutBounds().getWidth() > 0);
    }

    /** Chooses a value of a combo box by its text. */
    void choose(String selector, String title) {
        use(selector);
        Callable<Optional<Node>> cell = () -> lookup((Node node) -> node instanceof ListCell<?> item
                        && item.getScene().getWindow() instanceof PopupWindow
                        && title.equals(item.getText()))
                .tryQuery();
        waitFor(() -> cell.call().isPresent());
        clickOn(onUi(cell).orElseThrow());
    }

    void expectInDialog(String selector, String part) {
        waitFor(() -> lookup(".dialog-pane " + selector).queryAllAs(Labeled.class).stream()
                .anyMatch(label -> label.getText().contains(part)));
    }

    void shiftShortcut(KeyCode key) {
        push(new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN));
    }

    void restart(Path... files) {
        interact(manager::exit);
        start(files);
    }

    Path data() {
        return dataFolder;
    }

    /** The current tab. */
    PuzzleTab<?> tab() {
        PuzzleTab<?> tab = window.tabs().current();
        if (Platform.isFxApplicationThread() && tab.lookup(".pages") instanceof TabPane pages) {
            visitUnseenPages(pages);
        }
        return tab;
    }

    /** A side page joins the scene when it is first selected. Tests also read pages that are not in front. */
    private static void visitUnseenPages(TabPane pages) {
        int front = pages.getSelectionModel().getSelectedIndex();
        for (Tab page : pages.getTabs()) {
            if (((ScrollPane) page.getContent()).getContent() == null) {
                pages.getSelectionModel().select(page);
                pages.getSelectionModel().select(front);
                pages.applyCss();
                pages.layout();
            }
        }
    }

    Session<?, ?> session() {
        return tab().session();
    }

    void showTab(String id) {
        if (!onUi(() -> tab().getId()).equals(id)) {
            clickOn("#" + id + "-tab");
        }
        waitFor(() -> tab().getId().equals(id) && stage.getScene().getFocusOwner() instanceof BoardView);
    }

    /** A control of the current tab. */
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

    /**
     * Chooses a menu item. The pointer moves in straight lines, since a diagonal would open the menus that it crosses.
     */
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
            if (Window.getWindows().size() == manager.windows().size()) {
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
        shiftShortcut(KeyCode.S);
        waitFor(() -> !session().openDocument().isUnsaved()
                && session().openDocument().sourceFile() != null
                && session().openDocument().sourceFile().file().equals(file));
    }

    void paste(String text) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        shortcut(KeyCode.V);
    }

    Path file(String name, String rows) throws IOException {
        return Files.writeString(folder.resolve(name), Cases.lines(rows));
    }

    /** Compares the displayed answer without the padding that aligns its columns. */
    void expectAnswer(String rows) {
        expect(
                () -> find(TextArea.class, ".answer").getText().replaceAll("(?m)^ +|(?<= ) +", "") + "\n",
                Cases.lines(rows));
    }

    void expectText(String selector, String part) {
        waitFor(() -> tab().lookup(selector) instanceof Labeled label
                && label.getText().contains(part));
    }

    void expectNotice(String part) {
        waitFor(() -> isNoticeShown()
                && find(Labeled.class, ".notification-text").getText().contains(part));
    }

    boolean isNoticeShown() {
        return tab().notifications().isVisible();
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
