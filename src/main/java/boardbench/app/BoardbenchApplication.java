package boardbench.app;

import java.nio.file.Path;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;

/** Starts JavaFX and shows the window. */
public final class BoardbenchApplication extends Application {
    /** Held so that its filter is not collected with it. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    /** Returns when the window has closed; false if none could be opened. */
    public static boolean open(String... files) {
        // Running from the class path is deliberate: one jar holds everything.
        TOOLKIT_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).contains("Unsupported JavaFX configuration"));
        try {
            launch(BoardbenchApplication.class, files);
            return true;
        } catch (UnsupportedOperationException noToolkit) {
            return false;
        }
    }

    @Override
    public void start(Stage stage) {
        MainWindow window = new MainWindow(stage, DataFolder.find(), new SystemFilePicker(stage));
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> window.reportUnexpectedError(fault));
        window.show(getParameters().getRaw().stream().map(Path::of).toList());
    }
}
