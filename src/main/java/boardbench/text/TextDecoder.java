package boardbench.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Finds the charset of an input: by its byte-order mark, its zero bytes, its validity, and last by likelihood. */
final class TextDecoder {
    private static final int SAMPLE = 4096;

    private TextDecoder() {}

    static DecodedText decode(byte[] bytes) throws BadInputException {
        if (startsWith(bytes, 'P', 'K', 3, 4) || startsWith(bytes, 0xD0, 0xCF, 0x11, 0xE0)) {
            throw new BadInputException(Message.of("core.read.workbook"));
        }
        DecodedText text = unicode(bytes);
        if (text == null) {
            Charset charset = LegacyCharset.likeliest(bytes);
            text = new DecodedText(new String(bytes, charset), charset, bytes);
        }
        if (isBinary(text.content())) {
            throw new BadInputException(Message.of("core.read.binary"));
        }
        return text;
    }

    private static @Nullable DecodedText unicode(byte[] bytes) {
        Charset marked = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? UTF_8 : wide(bytes);
        if (marked != null) {
            String content = new String(bytes, marked);
            return new DecodedText(content, marked);
        }
        String content = new String(bytes, UTF_8);
        return content.indexOf('\uFFFD') < 0 || isValidUtf8(bytes) ? new DecodedText(content, UTF_8) : null;
    }

    /** UTF-16 or UTF-32. Without a mark, UTF-16 shows in its zero bytes, and their side gives the byte order. */
    private static @Nullable Charset wide(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE, 0, 0) || startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName(bytes[0] == 0 ? "UTF-32BE" : "UTF-32LE");
        }
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            return bytes[0] == (byte) 0xFF ? UTF_16LE : UTF_16BE;
        }
        int units = Math.min(bytes.length, SAMPLE) / 2;
        if (new String(bytes, 0, 2 * units, ISO_8859_1).indexOf(0) < 0) {
            return null;
        }
        int little = 0;
        int big = 0;
        for (int i = 0; i < 2 * units; i += 2) {
            little += isUsual(bytes[i + 1], bytes[i]) ? 1 : 0;
            big += isUsual(bytes[i], bytes[i + 1]) ? 1 : 0;
        }
        if (2 * Math.max(little, big) <= units) {
            return null;
        }
        return little >= big ? UTF_16LE : UTF_16BE;
    }

    /** Whether a UTF-16 unit is one that boards are made of: ASCII, a full-width form or the ideographic space. */
    private static boolean isUsual(byte high, byte low) {
        return high == 0 ? low >= '\t' : high == (byte) 0xFF || (high == 0x30 && low == 0);
    }

    private static boolean isValidUtf8(byte[] bytes) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    /** Text has no NUL, but for those that pad its end, and next to none of the other low control characters. */
    private static boolean isBinary(String content) {
        int end = content.length();
        while (end > 1 && content.charAt(end - 1) == 0) {
            end--;
        }
        int controls = 0;
        for (char c : content.substring(0, Math.min(end, SAMPLE)).toCharArray()) {
            if (c == 0) {
                return true;
            }
            if (c < '\t' || (c > '\r' && c < 0x1A)) {
                controls++;
            }
        }
        return controls > 4;
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || bytes[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
