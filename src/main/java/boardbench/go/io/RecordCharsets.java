package boardbench.go.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.text.DecodedText;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The charset of each game in a file that is not valid Unicode. Two rules come before the detected charset: a game's
 * declaration holds if the game's bytes are valid in it, and the Fox server's records are UTF-8 even where they are
 * damaged.
 */
final class RecordCharsets {
    /** Matches the start of an SGF game after the first, by a property that only a game's first node has. */
    private static final Pattern NEXT_GAME = Pattern.compile(
            "\\(\\s*+;\\s*+(?:[A-Za-z]++\\s*+(?:\\[[^\\]]*+]\\s*+)++){0,40}?(?:CA|FF|GM|SZ|AP|PB|PW)\\[");

    /** Matches the charset that an SGF game or a UGF file declares. */
    private static final Pattern DECLARATION = Pattern.compile("(?<![A-Z])(?:CA\\[|Lang=)\\s*([\\w.:-]+)");

    private static final Pattern FOX_RECORD = Pattern.compile("AP\\[(?:foxwq|YuanYu|GNU Go:3\\.8)");

    /** Fox's archives have a question mark in place of some bytes of a character. */
    private static final Pattern LOST_BYTE = Pattern.compile("[\\x80-\\xFF]\\?|\\?[\\x80-\\xBF]");

    private static final Charset LATIN = Charset.forName("windows-1252");

    /** Programs that name one of these charsets usually write its Windows superset. */
    private static final Map<String, String> SUPERSETS = Map.of(
            "GB2312", "GB18030",
            "GBK", "GB18030",
            "Big5", "x-windows-950",
            "Shift_JIS", "windows-31j",
            "EUC-KR", "x-windows-949",
            "ISO-8859-1", "windows-1252",
            "US-ASCII", "windows-1252");

    private final String raw;
    private final Charset detected;
    private final NavigableMap<Integer, Charset> charsetByStart = new TreeMap<>();
    private final StringBuilder text = new StringBuilder();
    private boolean guessed;

    RecordCharsets(byte[] bytes, Charset detected) {
        raw = DecodedText.normalize(new String(bytes, ISO_8859_1));
        this.detected = superset(detected);
        Matcher nextGame = NEXT_GAME.matcher(raw);
        int start = 0;
        while (nextGame.find()) {
            // Text above the first game, such as a title, has that game's charset.
            if (raw.lastIndexOf(']', nextGame.start()) > start) {
                decodeGame(start, nextGame.start());
                start = nextGame.start();
            }
        }
        decodeGame(start, raw.length());
    }

    /** Returns the file with one character for each byte. */
    String raw() {
        return raw;
    }

    /** Returns the file with each game decoded in its own charset. */
    String text() {
        return text.toString();
    }

    /** Returns the charset at an index of {@link #raw}. */
    Charset at(int index) {
        return Objects.requireNonNull(charsetByStart.floorEntry(index)).getValue();
    }

    /** Whether some game has the detected charset because no rule gave it one. */
    boolean isGuessed() {
        return guessed;
    }

    /** Returns the charset to show for the file: the one that was guessed, or else the first that is not UTF-8. */
    Charset main() {
        return guessed
                ? detected
                : charsetByStart.values().stream()
                        .filter(charset -> !charset.equals(UTF_8))
                        .findFirst()
                        .orElse(UTF_8);
    }

    private void decodeGame(int start, int end) {
        String game = raw.substring(start, end);
        byte[] bytes = game.getBytes(ISO_8859_1);
        Optional<Charset> known = knownCharset(game, bytes);
        guessed |= known.isEmpty();
        charsetByStart.put(start, known.orElse(detected));
        text.append(new String(bytes, known.orElse(detected)));
    }

    private Optional<Charset> knownCharset(String game, byte[] bytes) {
        if (isValid(bytes, UTF_8)) {
            return Optional.of(UTF_8);
        }
        Matcher declaration = DECLARATION.matcher(game);
        Optional<Charset> declared = declaration.find() ? charsetNamed(declaration.group(1)) : Optional.empty();
        // Many programs declare Latin-1 whatever they write, and almost any bytes are valid in it.
        return declared.filter(charset -> isValid(bytes, charset) && (!charset.equals(LATIN) || detected.equals(LATIN)))
                .or(() -> Optional.of(UTF_8)
                        .filter(utf8 -> FOX_RECORD.matcher(game).find()
                                && LOST_BYTE.matcher(game).find()));
    }

    /** The last character may be incomplete, as in a file that is cut short. */
    private static boolean isValid(byte[] bytes, Charset charset) {
        return !charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), false)
                .isError();
    }

    private static Optional<Charset> charsetNamed(String name) {
        try {
            // Java takes these two names for IBM's code pages, but records mean Microsoft's.
            Charset charset = Charset.forName(name.replaceFirst("(?i)^CP(?=932$|949$)", "MS"));
            // The declaration was readable as ASCII, so one that names UTF-16 or the like is wrong.
            boolean keepsAscii = new String(new byte[] {'(', ';'}, charset).equals("(;");
            return keepsAscii ? Optional.of(superset(charset)) : Optional.empty();
        } catch (IllegalArgumentException unknownCharset) {
            return Optional.empty();
        }
    }

    private static Charset superset(Charset charset) {
        return Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name()));
    }
}
