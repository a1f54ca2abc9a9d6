package boardbench.app.window;

import com.sun.glass.ui.Application;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Receives the files that macOS asks the program to open, after a double click or a drop on the Dock icon. macOS sends
 * them as an event and not as arguments. JavaFX has no public API for that event, so this uses its Glass layer.
 */
public final class OpenFilesEventHandler extends Application.EventHandler {
    private final Application.EventHandler javaFxHandler;
    private final List<Path> waiting = new ArrayList<>();
    private Consumer<List<Path>> receiver = waiting::addAll;

    private OpenFilesEventHandler(Application.EventHandler javaFxHandler) {
        this.javaFxHandler = javaFxHandler;
    }

    /** Call this on the UI thread as early as possible: an event that arrives before it is lost. */
    public static OpenFilesEventHandler install() {
        Application glass = Application.GetApplication();
        OpenFilesEventHandler handler = new OpenFilesEventHandler(glass.getEventHandler());
        glass.setEventHandler(handler);
        return handler;
    }

    /** Passes on the files that have arrived so far, and all later ones. */
    public void deliverTo(Consumer<List<Path>> newReceiver) {
        receiver = newReceiver;
        if (!waiting.isEmpty()) {
            receiver.accept(List.copyOf(waiting));
        }
    }

    /** When Java is started from a terminal, macOS also reports its arguments here, such as the jar and the main class. */
    @Override
    public void handleOpenFilesAction(Application application, long time, String[] names) {
        receiver.accept(Stream.of(names)
                .filter(name -> !name.endsWith(".jar"))
                .map(Path::of)
                .filter(Files::isRegularFile)
                .toList());
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        javaFxHandler.handleQuitAction(application, time);
    }

    @Override
    public boolean handleThemeChanged(String themeName) {
        return javaFxHandler.handleThemeChanged(themeName);
    }
}
