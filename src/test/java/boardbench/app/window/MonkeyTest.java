package boardbench.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import boardbench.Cases;
import boardbench.core.BadInputException;
import boardbench.ui.session.Mode;
import boardbench.ui.session.Session;
import boardbench.ui.tab.BoardView;
import boardbench.ui.tab.PuzzleTab;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** Seeded random clicks, drags, keys, buttons and menu items on all tabs. {@code -Dmonkey=10000} makes a longer run. */
class MonkeyTest extends WindowDriver {

    private static final List<KeyCode> KEYS = List.of(
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.ENTER,
            KeyCode.DELETE,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN,
            KeyCode.SPACE);

    private Set<String> skippedMenuItems = Set.of();
    private final Random random = new Random(Long.getLong("seed", 1));

    @Test
    void nothingThrowsOrFreezesAndUndoRestoresTheStart() {
        // These open other documents or lock editing, and Undo does not reach back past that.
        skippedMenuItems = Set.of("_File", "Language", "Present");
        List<Session<?, ?>> sessions = sessions();
        List<Object> start = onUi(() -> state(sessions));
        runActions(Integer.getInteger("monkey", 1500));
        waitFor(() -> {
            for (Session<?, ?> session : sessions) {
                while (session.openDocument().canUndo()) {
                    session.openDocument().undo();
                }
            }
            return session().jobs().running().isEmpty();
        });
        assertThat(onUi(() -> state(sessions))).isEqualTo(start);
    }

    @Test
    void withTheFileMenuAndPresentNothingThrowsAndEveryDocumentCanBeSaved() throws BadInputException {
        skippedMenuItems = Set.of("New Window", "Close Window", "Quit", "Language");
        runActions(Integer.getInteger("monkey", 700));
        for (Session<?, ?> session : sessions()) {
            String saved = Cases.boardFile(onUi(session::document));
            assertThat(Cases.boardFile(Cases.read(session.puzzle(), saved).document()))
                    .isEqualTo(saved);
        }
    }

    private List<Session<?, ?>> sessions() {
        return window.tabs().all().stream()
                .<Session<?, ?>>map(PuzzleTab::session)
                .toList();
    }

    /** Every dialog and menu that an action opens is cancelled. */
    private void runActions(int count) {
        ListChangeListener<Window> dismiss = change -> Platform.runLater(this::closeDialogs);
        interact(() -> Window.getWindows().addListener(dismiss));
        try {
            for (int i = 0; i < count; i++) {
                WaitForAsyncUtils.waitForAsyncFx(10_000, this::act);
            }
        } finally {
            interact(() -> Window.getWindows().removeListener(dismiss));
        }
    }

    private static List<Object> state(List<Session<?, ?>> sessions) {
        return sessions.stream()
                .<Object>map(session ->
                        List.of(session.document(), session.openDocument().isUnsaved()))
                .toList();
    }

    private void act() {
        if (random.nextInt(60) == 0) {
            session().view().modeProperty().set(pick(List.of(Mode.values())));
        }
        if (random.nextInt(40) == 0) {
            find(TabPane.class, ".pages").getSelectionModel().select(random.nextInt(4));
        }
        BoardView board = tab().boardView();
        int kind = random.nextInt(10);
        if (kind < 4) {
            MouseButton button = random.nextInt(5) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
            Point2D from = anywhere(board);
            Point2D to = kind == 0 ? anywhere(board) : from;
            mouse(board, MouseEvent.MOUSE_MOVED, from, button);
            mouse(board, MouseEvent.MOUSE_PRESSED, from, button);
            mouse(board, MouseEvent.MOUSE_DRAGGED, to, button);
            mouse(board, MouseEvent.MOUSE_RELEASED, to, button);
        } else if (kind == 4) {
            Event.fireEvent(board, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", pick(KEYS), false, false, false, false));
        } else if (kind == 5) {
            Event.fireEvent(
                    board,
                    new KeyEvent(
                            KeyEvent.KEY_TYPED,
                            pick(List.of("0123456789abc?#+-".split(""))),
                            "",
                            KeyCode.UNDEFINED,
                            false,
                            false,
                            false,
                            false));
        } else if (kind < 8) {
            pick(
                    shown(tab())
                            .filter(node -> node instanceof ButtonBase && !(node instanceof MenuButton))
                            .map(ButtonBase.class::cast)
                            .toList(),
                    ButtonBase::fire);
        } else if (kind == 8 && random.nextInt(3) == 0) {
            pick(shown(tab()).filter(ComboBox.class::isInstance).toList(), node -> {
                ComboBox<?> box = (ComboBox<?>) node;
                box.getSelectionModel().select(random.nextInt(box.getItems().size()));
            });
        } else if (kind == 8) {
            pick(
                    shown(tab())
                            .filter(MenuButton.class::isInstance)
                            .flatMap(node -> ((MenuButton) node).getItems().stream())
                            .flatMap(this::items)
                            .toList(),
                    MonkeyTest::choose);
        } else {
            pick(
                    ((MenuBar) stage.getScene().lookup(".menu-bar"))
                            .getMenus().stream().flatMap(this::items).toList(),
                    MonkeyTest::choose);
        }
    }

    private static void choose(MenuItem item) {
        if (item instanceof CheckMenuItem check) {
            check.setSelected(!check.isSelected());
        }
        item.fire();
    }

    private static Stream<Node> shown(Node node) {
        Stream<Node> below = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(MonkeyTest::shown)
                : Stream.empty();
        return node.isVisible() && !node.isDisabled() ? Stream.concat(Stream.of(node), below) : Stream.empty();
    }

    private Stream<MenuItem> items(MenuItem item) {
        if (item.isDisable() || skippedMenuItems.contains(String.valueOf(item.getText()))) {
            return Stream.empty();
        }
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(this::items) : Stream.of(item);
    }

    private <T> T pick(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    private <T> void pick(List<T> all, Consumer<T> action) {
        if (!all.isEmpty()) {
            action.accept(pick(all));
        }
    }

    private Point2D anywhere(BoardView board) {
        return board.localToScene(
                board.getWidth() * (0.15 + 0.7 * random.nextDouble()), board.getHeight() * random.nextDouble());
    }

    private static void mouse(Node target, EventType<MouseEvent> type, Point2D at, MouseButton button) {
        Event.fireEvent(
                target,
                new MouseEvent(
                        type, at.getX(), at.getY(), 0, 0, button, 1, false, false, false, false, false, false, false,
                        false, false, false, null));
    }
}
