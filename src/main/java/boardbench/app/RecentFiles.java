package boardbench.app;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The files last opened or saved, newest first. */
final class RecentFiles {
    private final Settings settings;
    private final ObservableList<Path> files;

    RecentFiles(Settings settings) {
        this.settings = settings;
        files = FXCollections.observableArrayList(settings.recentFiles());
    }

    ObservableList<Path> files() {
        return files;
    }

    void add(Path file) {
        settings.setRecentFiles(
                Stream.concat(Stream.of(file), files.stream()).distinct().toList());
        files.setAll(settings.recentFiles());
    }

    void clear() {
        settings.setRecentFiles(List.of());
        files.clear();
    }

    /** Where a file dialog should start. */
    @Nullable
    Path folder() {
        return files.isEmpty() ? null : files.get(0).getParent();
    }
}
