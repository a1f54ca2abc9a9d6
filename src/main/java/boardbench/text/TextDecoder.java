package boardbench.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UnicodeBOMInputStream.BOM;

/** Turns bytes into text. Every file, stream and program output is decoded here. */
public final class TextDecoder {
    private static final int SAMPLE_LENGTH = 4096;
    private static final int MAX_CONTROL_CHARACTERS = 4;

    private static final String ZIP_SIGNATURE = "504b0304";

    /** The first four bytes of .xlsx and .ods files, and of .xls files. */
    private static final Set<String> WORKBOOK_SIGNATURES = Set.of(ZIP_SIGNATURE, "d0cf11e0");

    private static final Map<BOM, String> CHARSET_NAMES = Map.of(
            BOM.UTF_8,
            "UTF-8",
            BOM.UTF_16_LE,
            "UTF-16LE",
            BOM.UTF_16_BE,
            "UTF-16BE",
            BOM.UTF_32_LE,
            "UTF-32LE",
            BOM.UTF_32_BE,
            "UTF-32BE");

    private TextDecoder() {}

    public static DecodedText decode(byte[] bytes) throws BadInputException {
        return decode(bytes, null);
    }

    /**
     * Decodes an input, or unpacks it if it is a zip archive of game records.
     *
     * @param chosenCharset the charset that the user chose, or null to detect it
     * @throws BadInputException if no charset was chosen and the bytes are not text
     */
    public static DecodedText decode(byte[] bytes, @Nullable Charset chosenCharset) throws BadInputException {
        List<ZipArchive.Entry> records =
                signature(bytes).equals(ZIP_SIGNATURE) ? ZipArchive.records(bytes, chosenCharset) : List.of();
        return records.isEmpty() ? decodeText(bytes, chosenCharset) : new DecodedText(records);
    }

    private static String signature(byte[] bytes) {
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4));
    }

    static DecodedText decodeText(byte[] bytes, @Nullable Charset chosenCharset) throws BadInputException {
        if (chosenCharset != null) {
            return new DecodedText(new String(bytes, chosenCharset), chosenCharset);
        }
        if (WORKBOOK_SIGNATURES.contains(signature(bytes))) {
            throw new BadInputException(Message.of("core.read.workbook"));
        }
        Charset unicode =
                charsetOfByteOrderMark(bytes).or(() -> utf16WithoutMark(bytes)).orElse(null);
        DecodedText text = unicode == null ? decodeUtf8OrGuess(bytes) : decode(bytes, unicode);
        if (isBinary(text.content())) {
            throw new BadInputException(Message.of("core.read.binary"));
        }
        return text;
    }

    private static Optional<Charset> charsetOfByteOrderMark(byte[] bytes) {
        try (UnicodeBOMInputStream in = new UnicodeBOMInputStream(new ByteArrayInputStream(bytes))) {
            return Optional.ofNullable(CHARSET_NAMES.get(in.getBOM())).map(Charset::forName);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Recognizes UTF-16 by its zero bytes, and picks the byte order that yields mostly ASCII or full-width forms. */
    private static Optional<Charset> utf16WithoutMark(byte[] bytes) {
        int length = Math.min(bytes.length, SAMPLE_LENGTH) / 2 * 2;
        if (new String(bytes, 0, length, ISO_8859_1).indexOf('\0') < 0) {
            return Optional.empty();
        }
        return Stream.of(UTF_16LE, UTF_16BE)
                .filter(charset -> isMostlyAsciiOrFullWidth(new String(bytes, 0, length, charset)))
                .findFirst();
    }

    private static boolean isMostlyAsciiOrFullWidth(String text) {
        return 2 * text.replaceAll("[^\\t-\\x7F\\u3000\\uFF00-\\uFFEF]", "").length() > text.length();
    }

    private static DecodedText decodeUtf8OrGuess(byte[] bytes) {
        String utf8 = new String(bytes, UTF_8);
        // Invalid bytes become U+FFFD, but a valid file may contain that character too.
        if (utf8.indexOf('\uFFFD') < 0 || Arrays.equals(utf8.getBytes(UTF_8), bytes)) {
            return new DecodedText(utf8, UTF_8);
        }
        CharsetGuesser.Guess guess = CharsetGuesser.guess(bytes);
        return new DecodedText(new String(bytes, guess.charset()), guess.charset(), !guess.declared(), bytes);
    }

    /** Text has no NUL except as padding at its end, and very few control characters other than white space. */
    private static boolean isBinary(String content) {
        int end = content.length();
        while (end > 1 && content.charAt(end - 1) == 0) {
            end--;
        }
        int controls = 0;
        for (char c : content.substring(0, Math.min(end, SAMPLE_LENGTH)).toCharArray()) {
            if (c == 0) {
                return true;
            }
            if (c < '\t' || (c > '\r' && c < 0x1A)) {
                controls++;
            }
        }
        return controls > MAX_CONTROL_CHARACTERS;
    }
}
