package boardbench.app.window;

import boardbench.settings.Settings;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Restores and stores the size of the window. */
final class WindowSize {
    private static final int MIN_WIDTH = 900;
    private static final int MIN_HEIGHT = 480;
    private static final int CASCADE_OFFSET = 32;
    private static final int CHECK_COUNT = 12;

    private WindowSize() {}

    /** Shows a window. A further window gets the size of {@code previous}, and is offset from it. */
    static void show(Stage stage, @Nullable Stage previous, Settings settings) {
        if (previous != null) {
            remember(previous, settings);
        }
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), Math.max(MIN_WIDTH, settings.getInt("width", 1280)));
        double height = Math.min(screen.getHeight(), Math.max(MIN_HEIGHT, settings.getInt("height", 824)));
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        stage.setWidth(width);
        stage.setHeight(height);
        if (previous != null) {
            stage.setX(Math.min(previous.getX() + CASCADE_OFFSET, screen.getMaxX() - width));
            stage.setY(Math.min(previous.getY() + CASCADE_OFFSET, screen.getMaxY() - height));
        }
        stage.setMaximized(settings.getBoolean("maximized", false));
        stage.show();

        // Under some X11 window managers a new window shrinks to its minimum, so check the size during the first
        // second.
        Timeline watch = new Timeline(new KeyFrame(Duration.millis(80), event -> {
            if (stage.getWidth() <= MIN_WIDTH && stage.getHeight() <= MIN_HEIGHT) {
                stage.setWidth(width);
                stage.setHeight(height);
                stage.centerOnScreen();
            }
        }));
        watch.setCycleCount(CHECK_COUNT);
        watch.play();
    }

    static void remember(Stage stage, Settings settings) {
        settings.set("maximized", stage.isMaximized());
        if (!stage.isMaximized() && !stage.isFullScreen()) {
            settings.set("width", Math.round(stage.getWidth()));
            settings.set("height", Math.round(stage.getHeight()));
        }
    }
}
