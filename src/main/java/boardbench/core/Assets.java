package boardbench.core;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The examples, fonts and icon that are packed into the jar. */
public final class Assets {
    private Assets() {}

    public static InputStream open(String name) {
        return Objects.requireNonNull(Assets.class.getResourceAsStream("/boardbench/assets/" + name), name);
    }

    public static byte[] bytes(String name) {
        try (InputStream in = open(name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
