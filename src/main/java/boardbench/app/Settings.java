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

/** The settings file. A missing or damaged value falls back to its default. */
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

    String getString(String key, String defaultValue) {
        return values.getProperty(key, defaultValue);
    }

    boolean getBoolean(String key, boolean defaultValue) {
        return defaultValue
                ? !getString(key, "").equals("false")
                : getString(key, "").equals("true");
    }

    int getInt(String key, int defaultValue) {
        String text = getString(key, "");
        return text.matches("\\d{1,6}") ? Integer.parseInt(text) : defaultValue;
    }

    void set(String key, Object value) {
        values.setProperty(key, value.toString());
    }

    /** The files last opened or saved, newest first. */
    List<Path> recentFiles() {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < MAX_RECENT; i++) {
            String name = getString("recent." + i, "");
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

    /** Writes the file. A failure is ignored, since no work depends on the settings. */
    synchronized void store() {
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            AtomicFileWriter.write(file, out -> values.store(out, null));
        } catch (IOException e) {
            // The next start uses the defaults.
        }
    }
}
