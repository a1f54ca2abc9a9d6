package boardbench.app.files;

import boardbench.settings.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that were last opened or saved, newest first. */
public record RecentFiles(Settings settings) {
    private static final int MAX_FILES = 10;

    public List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < MAX_FILES; i++) {
            String name = settings.getString("recent." + i, "");
            try {
                if (!name.isEmpty()) {
                    files.add(Path.of(name));
                }
            } catch (InvalidPathException damaged) {
                settings.set("recent." + i, "");
            }
        }
        return files;
    }

    public void add(Path file) {
        store(Stream.concat(Stream.of(file), files().stream()).distinct().toList());
    }

    public void clear() {
        store(List.of());
    }

    /** The folder in which a file dialog should start. */
    @Nullable
    Path folder() {
        return files().stream().findFirst().map(Path::getParent).orElse(null);
    }

    private void store(List<Path> files) {
        for (int i = 0; i < MAX_FILES; i++) {
            settings.set("recent." + i, i < files.size() ? files.get(i) : "");
        }
        settings.storeInBackground();
    }
}
