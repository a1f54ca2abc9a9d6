package boardbench.app;

import java.nio.file.Path;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;

/** Starts JavaFX and opens the first window. */
public final class BoardbenchApplication extends Application {
    /** A strong reference, so that the logger is not garbage collected together with its filter. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private final OpenFilesEventHandler openFilesEvents = OpenFilesEventHandler.install();

    /** Returns after the last window has closed. Returns false if JavaFX could not start. */
    public static boolean open(String... files) {
        // JavaFX warns when it runs from the class path, which is deliberate here: one jar holds everything.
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
        WindowManager windows = new WindowManager(DataFolder.find(), new NativeFileDialogs());
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> windows.reportUnexpectedError(error));
        windows.start(stage, getParameters().getRaw().stream().map(Path::of).toList());
        openFilesEvents.deliverTo(windows::openFiles);
    }
}
