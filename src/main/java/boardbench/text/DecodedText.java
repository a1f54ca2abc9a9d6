package boardbench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.core.IoErrorMessages;
import boardbench.i18n.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A decoded input. */
public final class DecodedText {
    private static final int MAX_MEBIBYTES = 64;
    private static final int CHUNK = 1 << 18;

    /** The size of the largest input. */
    public static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private final String content;
    private final Charset charset;
    private final byte @Nullable [] undecoded;

    DecodedText(String content, Charset charset) {
        this(content, charset, null);
    }

    DecodedText(String content, Charset charset, byte @Nullable [] undecoded) {
        this.content = content;
        this.charset = charset;
        this.undecoded = undecoded;
    }

    public String content() {
        return content;
    }

    public Charset charset() {
        return charset;
    }

    /** The text from a character on. */
    public DecodedText from(int start) {
        return new DecodedText(content.substring(start), charset);
    }

    /** The bytes, if the charset is only a guess: a reader that knows more about them may guess better. */
    public Optional<byte[]> undecoded() {
        return Optional.ofNullable(undecoded);
    }

    /** Text that was never bytes, such as the clipboard's. */
    public static DecodedText of(String content) throws BadInputException {
        if (content.length() > MAX_BYTES) {
            throw tooLarge();
        }
        return new DecodedText(content, UTF_8);
    }

    public static DecodedText decode(byte[] bytes) throws BadInputException {
        return TextDecoder.decode(bytes);
    }

    /** Decodes in the charset that the user names, or for null, in the one that is detected. */
    public static DecodedText decode(byte[] bytes, @Nullable Charset named) throws BadInputException {
        return named == null ? decode(bytes) : new DecodedText(new String(bytes, named), named);
    }

    /** A file's bytes, refused unread if there are too many. */
    public static byte[] bytes(Path file) throws BadInputException {
        return bytes(file, MAX_MEBIBYTES);
    }

    public static byte[] bytes(Path file, int maxMebibytes) throws BadInputException {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            if (facts.isDirectory()) {
                throw new BadInputException(Message.of("core.read.folder"));
            }
            if (facts.size() > maxMebibytes << 20) {
                throw tooLarge(maxMebibytes);
            }
            try (InputStream in = Files.newInputStream(file)) {
                byte[] known = in.readNBytes((int) facts.size() + 1);
                // A pipe or a growing file has more than its size says.
                return known.length <= facts.size()
                        ? known
                        : bytes(new SequenceInputStream(new ByteArrayInputStream(known), in), maxMebibytes);
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** A stream's bytes. They are gathered in chunks, so that too long a stream is refused before it is copied. */
    public static byte[] bytes(InputStream in) throws BadInputException {
        return bytes(in, MAX_MEBIBYTES);
    }

    public static byte[] bytes(InputStream in, int maxMebibytes) throws BadInputException {
        List<byte[]> chunks = new ArrayList<>();
        int total = 0;
        try {
            for (int count = CHUNK; count == CHUNK; ) {
                byte[] chunk = new byte[CHUNK];
                count = in.readNBytes(chunk, 0, CHUNK);
                chunks.add(chunk);
                total += count;
                if (total > maxMebibytes << 20) {
                    throw tooLarge(maxMebibytes);
                }
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
        byte[] all = new byte[total];
        for (int at = 0; at < total; at += CHUNK) {
            System.arraycopy(chunks.get(at / CHUNK), 0, all, at, Math.min(CHUNK, total - at));
        }
        return all;
    }

    /** The error for more than {@link #MAX_BYTES}. */
    public static BadInputException tooLarge() {
        return tooLarge(MAX_MEBIBYTES);
    }

    private static BadInputException tooLarge(int maxMebibytes) {
        return new BadInputException(Message.of("core.read.tooLarge", maxMebibytes));
    }

    private static BadInputException unreadable(IOException cause) {
        return new BadInputException(Message.of("core.read.failed", IoErrorMessages.of(cause)));
    }
}
