package boardbench.core;

import boardbench.i18n.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Turns an {@link IOException} into a message that tells the user why a file could not be read or written. */
public final class IoErrorMessages {
    private IoErrorMessages() {}

    public static Message of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Message.of("core.io.missing");
        }
        if (failure instanceof AccessDeniedException) {
            return Message.of("core.io.denied");
        }
        String reason =
                failure instanceof FileSystemException fileFailure ? fileFailure.getReason() : failure.getMessage();
        return Message.of("core.io.other", reason == null ? failure.getClass().getSimpleName() : reason);
    }
}
