package boardbench.export.format;

import boardbench.document.FileNames;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The file formats for exported pictures. */
public enum ExportFormat {
    SVG,
    PNG,
    PDF,
    GIF,
    HTML;

    public static Optional<ExportFormat> of(Path file) {
        return Stream.of(values())
                .filter(format -> FileNames.hasSuffix(file, format.suffix()))
                .findFirst();
    }

    public String suffix() {
        return name().toLowerCase(Locale.ROOT);
    }
}
