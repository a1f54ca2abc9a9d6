package boardbench.document;

import java.nio.file.Path;

/** The file that a tab's work came from or was last saved to, and what it held then. */
public record Origin(Path file, boolean own, Fingerprint fingerprint) {
    /** This origin, taking what the file holds now as known. */
    public Origin knowing(Fingerprint now) {
        return new Origin(file, own, now);
    }
}
