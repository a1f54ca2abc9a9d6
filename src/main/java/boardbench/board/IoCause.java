package boardbench.board;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why a file could not be read or written, in words for a user. */
public final class IoCause {
    private IoCause() {}

    public static Message of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Message.of("board.io.missing");
        }
        if (failure instanceof AccessDeniedException) {
            return Message.of("board.io.denied");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return Message.of("board.io.other", reason == null ? failure.getClass().getSimpleName() : reason);
    }
}
