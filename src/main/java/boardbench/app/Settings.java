package boardbench.app;

import boardbench.document.AtomicFileWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;

/** What is remembered between runs. A value that is missing or damaged falls back to its default. */
final class Settings {
    private static final int MAX_RECENT = 10;

    private final Path file;
    private final Properties values = new Properties();

    Settings(Path file) {
        this.file = file;
        try (InputStream in = Files.newInputStream(file)) {
            values.load(new ByteArrayInputStream(in.readNBytes(1 << 20)));
        } catch (IOException | IllegalArgumentException unusable) {
            values.clear();
        }
    }

    String text(String key, String otherwise) {
        return values.getProperty(key, otherwise);
    }

    boolean flag(String key, boolean otherwise) {
        return otherwise ? !text(key, "").equals("false") : text(key, "").equals("true");
    }

    int number(String key, int otherwise) {
        String text = text(key, "");
        return text.matches("\\d{1,6}") ? Integer.parseInt(text) : otherwise;
    }

    void set(String key, Object value) {
        values.setProperty(key, value.toString());
    }

    /** The files last opened or saved, newest first. */
    List<Path> recentFiles() {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < MAX_RECENT; i++) {
            String name = text("recent." + i, "");
            try {
                if (!name.isEmpty()) {
                    files.add(Path.of(name));
                }
            } catch (InvalidPathException damaged) {
                values.remove("recent." + i);
            }
        }
        return files;
    }

    void setRecentFiles(List<Path> files) {
        for (int i = 0; i < MAX_RECENT; i++) {
            set("recent." + i, i < files.size() ? files.get(i) : "");
        }
    }

    /** Writes the settings if it can. They are a convenience, and not worth an error. */
    synchronized void store() {
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            AtomicFileWriter.write(file, out -> values.store(out, null));
        } catch (IOException e) {
            // The next start uses the defaults.
        }
    }
}
