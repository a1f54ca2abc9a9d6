package boardbench.app;

import java.nio.file.Path;

/** Finds the operating system's folder for this program's settings and recovery copies. */
final class DataFolder {
    private DataFolder() {}

    static Path find() {
        String system = System.getProperty("os.name");
        Path home = variable("HOME", Path.of(System.getProperty("user.home")));
        if (system.startsWith("Windows")) {
            return variable("APPDATA", home.resolve("AppData/Roaming")).resolve("Boardbench");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Boardbench");
        }
        return variable("XDG_DATA_HOME", home.resolve(".local/share")).resolve("boardbench");
    }

    private static Path variable(String name, Path defaultPath) {
        String value = System.getenv(name);
        return value == null || value.isEmpty() ? defaultPath : Path.of(value);
    }
}
