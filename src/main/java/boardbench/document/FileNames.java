package boardbench.document;

import java.nio.file.Path;
import java.util.Locale;

/** File names and suffixes. Suffixes are compared without regard to case. */
public final class FileNames {
    private FileNames() {}

    /** The last part of a path. */
    public static String of(Path file) {
        Path name = file.getFileName();
        return (name == null ? file : name).toString();
    }

    public static boolean hasSuffix(Path file, String suffix) {
        return of(file).toLowerCase(Locale.ROOT).endsWith("." + suffix);
    }

    /** The file, with the suffix added unless it has it. */
    public static Path withSuffix(Path file, String suffix) {
        return hasSuffix(file, suffix) ? file : file.resolveSibling(of(file) + "." + suffix);
    }

    /** A name without its suffix. */
    public static String stem(Path file) {
        String name = of(file);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }
}
