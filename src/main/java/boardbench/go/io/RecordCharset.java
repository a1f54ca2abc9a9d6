package boardbench.go.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Finds the charset of a record that is not Unicode. What a file declares is often wrong, and a detector has little to
 * go on in two names, so each is only a vote. The main evidence is how likely the characters are that a charset makes of
 * the bytes.
 *
 * @param declared whether the file named this charset, and no other
 */
record RecordCharset(Charset charset, boolean declared) {
    private static final int SAMPLE = 8192;

    private static final Pattern DECLARATION = Pattern.compile("(?<![A-Z])(?:CA\\[|Lang=)\\s*([\\w.:-]+)");

    private static final Pattern CLOSING = Pattern.compile("][;A-Z]");

    /** Files that name a charset mostly hold the larger one that Windows has for it. */
    private static final Map<String, String> SUPERSETS = Map.of(
            "GB2312",
            "GB18030",
            "GBK",
            "GB18030",
            "Big5",
            "x-windows-950",
            "Shift_JIS",
            "windows-31j",
            "EUC-KR",
            "x-windows-949",
            "ISO-8859-1",
            "windows-1252",
            "US-ASCII",
            "windows-1252");

    /** The usual charsets, each with the first bytes of its everyday Chinese characters or Korean syllables. */
    private static final List<Script> USUAL = List.of(
            new Script("UTF-8", 0xE4, 0xED),
            new Script("windows-1252", 0, 0),
            new Script("GB18030", 0xB0, 0xD7),
            new Script("x-windows-950", 0xA4, 0xC6),
            new Script("windows-31j", 0x88, 0x98),
            new Script("x-windows-949", 0xB0, 0xC8),
            new Script("EUC-JP", 0xB0, 0xCF),
            new Script("windows-1251", 0, 0));

    /** Common in game records: words of the game, and parts of names. */
    private static final String FREQUENT = "黑黒白段级級胜勝负負中盘盤目半子棋围圍囲碁局手先赛賽战戰戦杯第届屆期初一二三四五六七八九十的是了不在"
            + "李王张張刘劉陈陳杨楊周吴吳赵趙林朴金崔常古柯马馬聂曹山田井本藤木川村小大秀坊因名人力"
            + "흑백단급승패불계집반수국기전배회제선한이김박최정조강신윤장서원현호훈세돌진영민성준지창환의는을다";

    private record Script(String name, int firstLead, int lastLead) {}

    static RecordCharset of(byte[] bytes) {
        byte[] sample = sample(bytes);
        List<Charset> declarations = DECLARATION
                .matcher(new String(bytes, ISO_8859_1))
                .results()
                .map(found -> found.group(1))
                .distinct()
                .flatMap(name -> named(name).stream())
                .distinct()
                .toList();
        Optional<Charset> declared = declarations.stream().findFirst();
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(sample);
        detector.dataEnd();
        Optional<Charset> detected =
                Optional.ofNullable(detector.getDetectedCharset()).flatMap(RecordCharset::named);
        Stream<Charset> usual = USUAL.stream().map(script -> Charset.forName(script.name()));
        // Many programs declare Latin-1 whatever they write.
        double trust = declared.filter(charset -> charset.name().equals("windows-1252"))
                        .isPresent()
                ? 6
                : 20;
        Charset best = Stream.of(declared.stream(), usual, detected.stream())
                .flatMap(Function.identity())
                .max(Comparator.comparingDouble(charset -> likelihood(sample, charset)
                        + (declared.equals(Optional.of(charset)) ? trust : 0)
                        + (detected.equals(Optional.of(charset)) ? 1 : 0)))
                .orElseThrow();
        return new RecordCharset(best, declarations.equals(List.of(best)));
    }

    /** The bytes that are not ASCII, each run with the byte before it and the two after. */
    private static byte[] sample(byte[] bytes) {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        for (int i = 0; i < bytes.length && (sample.size() < SAMPLE || bytes[i - 1] < 0 || bytes[i - 2] < 0); i++) {
            for (int near = Math.max(0, i - 2); near <= Math.min(bytes.length - 1, i + 1); near++) {
                if (bytes[near] < 0) {
                    sample.write(bytes[i]);
                    break;
                }
            }
        }
        return sample.toByteArray();
    }

    private static Optional<Charset> named(String name) {
        try {
            Charset charset = Charset.forName(
                    name.equalsIgnoreCase("CP949") ? "EUC-KR" : name.equalsIgnoreCase("CP932") ? "SJIS" : name);
            // A file whose declaration could be read as ASCII is in no wide charset.
            boolean keepsAscii = new String(new byte[] {'(', ';'}, charset).equals("(;");
            return Optional.of(Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name())))
                    .filter(known -> keepsAscii);
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** Roughly the logarithm of the chance that a record holds this text. */
    private static double likelihood(byte[] sample, Charset charset) {
        Script script = USUAL.stream()
                .filter(usual -> usual.name().equals(charset.name()))
                .findFirst()
                .orElse(new Script("", 0xA4, 0xD7));
        String text = " " + new String(sample, charset) + " ";
        // A wrong wide charset swallows the brackets that close values.
        double sum = 15.0 * CLOSING.matcher(text).results().count();
        for (int i = 1; i < text.length() - 1; i++) {
            char c = text.charAt(i);
            boolean inWord = SgfScanner.isLetter(text.charAt(i - 1)) || SgfScanner.isLetter(text.charAt(i + 1));
            sum -= c < 0x80 ? 3 : FREQUENT.indexOf(c) >= 0 ? 4.5 : surprise(c, inWord, charset, script);
        }
        return sum;
    }

    private static double surprise(char c, boolean inWord, Charset charset, Script script) {
        if (c == '\uFFFD' || Character.isISOControl(c) || Character.getType(c) == Character.PRIVATE_USE) {
            return 22;
        }
        return switch (Character.UnicodeScript.of(c)) {
            case HAN, HANGUL -> {
                byte[] bytes = charset.canEncode() ? String.valueOf(c).getBytes(charset) : new byte[1];
                int lead = bytes[0] & 0xFF;
                double everyday = Character.isIdeographic(c) ? 8.5 : 7.5;
                boolean extension = script.firstLead() == 0xB0 && (bytes[bytes.length - 1] & 0xFF) < 0xA1;
                yield (lead >= script.firstLead() && lead <= script.lastLead() && !extension ? everyday : 13)
                        + (inWord ? 2 : 0);
            }
            case HIRAGANA, KATAKANA -> c >= 0xFF00 ? 9 : 6;
            case LATIN -> inWord ? 4.5 : 9;
            case CYRILLIC, GREEK -> inWord ? 10 : Character.isLowerCase(c) ? 4.2 : 7;
            default -> "，。、！？：；（）【】「」“”‘’…—　".indexOf(c) >= 0 ? 5 : 11;
        };
    }
}
