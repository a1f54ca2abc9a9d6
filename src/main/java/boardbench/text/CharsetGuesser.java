package boardbench.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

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
 * Guesses the charset of text that is not valid Unicode.
 *
 * <p>This class exists because no library reads Go records well enough. Records often declare the wrong charset, and two
 * players' names are too little text for a statistical detector. Of 573 records from the Fox server in damaged UTF-8,
 * juniversalchardet names the right charset for 35 and Apache Tika 4.2 for one; Tika also takes Korean records for
 * Chinese. So the declaration and the detector only add a bonus, and the main score is how plausible the decoded
 * characters are.
 */
final class CharsetGuesser {
    private static final int SAMPLE_LENGTH = 8192;

    /** The charset that an SGF or UGF file declares. */
    private static final Pattern DECLARATION = Pattern.compile("(?<![A-Z])(?:CA\\[|Lang=)\\s*([\\w.:-]+)");

    /** The Fox server writes UTF-8, and its archives have a question mark in place of some bytes. */
    private static final Pattern FOX_RECORD = Pattern.compile("AP\\[(?:foxwq|YuanYu|GNU Go:3\\.8)");

    private static final Pattern LOST_BYTE = Pattern.compile("[\\x80-\\xFF]\\?|\\?[\\x80-\\xBF]");

    private static final Pattern SGF_VALUE_END = Pattern.compile("][;A-Z]");

    /** A file that declares one of these charsets usually contains the Windows superset of it. */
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

    private static final List<Candidate> CANDIDATES = List.of(
            new Candidate("UTF-8", 0xE4, 0xED),
            new Candidate("windows-1252", 0, 0),
            new Candidate("GB18030", 0xB0, 0xD7),
            new Candidate("x-windows-950", 0xA4, 0xC6),
            new Candidate("windows-31j", 0x88, 0x98),
            new Candidate("x-windows-949", 0xB0, 0xC8),
            new Candidate("EUC-JP", 0xB0, 0xCF),
            new Candidate("windows-1251", 0, 0));

    /** Characters of Go terms and of common names. */
    private static final String FREQUENT_CHARACTERS = "黑黒白段级級胜勝负負中盘盤目半子棋围圍囲碁局手先赛賽战戰戦杯第届屆期初一二三四五六七八九十的是了不在"
            + "李王张張刘劉陈陳杨楊周吴吳赵趙林朴金崔常古柯马馬聂曹山田井本藤木川村小大秀坊因名人力"
            + "흑백단급승패불계집반수국기전배회제선한이김박최정조강신윤장서원현호훈세돌진영민성준지창환의는을다";

    private static final String COMMON_SYMBOLS = "，。、！？：；（）【】「」“”‘’…—\u3000\u00A0０１２３４５６７８９";

    /** A charset, with the range of lead bytes of its common Chinese characters or Korean syllables. */
    private record Candidate(String name, int minLeadByte, int maxLeadByte) {}

    /** The most plausible charset, and whether the file declares that charset and no other. */
    record Guess(Charset charset, boolean declared) {}

    private CharsetGuesser() {}

    static Guess guess(byte[] bytes) {
        byte[] sample = sample(bytes);
        String raw = new String(bytes, ISO_8859_1);
        List<Charset> declarations = DECLARATION
                .matcher(raw)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .flatMap(name -> charsetNamed(name).stream())
                .distinct()
                .toList();
        if (FOX_RECORD.matcher(raw).find()
                && LOST_BYTE.matcher(raw).find()
                && declarations.stream().allMatch(UTF_8::equals)) {
            return new Guess(UTF_8, true);
        }
        Optional<Charset> declared = declarations.stream().findFirst();
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(sample);
        detector.dataEnd();
        Optional<Charset> detected =
                Optional.ofNullable(detector.getDetectedCharset()).flatMap(CharsetGuesser::charsetNamed);
        Stream<Charset> common = CANDIDATES.stream().map(candidate -> Charset.forName(candidate.name()));
        // Many programs declare Latin-1 no matter what they write.
        double declarationBonus = declared.equals(charsetNamed("windows-1252")) ? 6 : 20;
        Charset best = Stream.of(declared.stream(), common, detected.stream())
                .flatMap(Function.identity())
                .max(Comparator.comparingDouble(charset -> score(sample, charset)
                        + (declared.equals(Optional.of(charset)) ? declarationBonus : 0)
                        + (detected.equals(Optional.of(charset)) ? 1 : 0)))
                .orElseThrow();
        return new Guess(best, declarations.equals(List.of(best)));
    }

    /** Collects the runs of non-ASCII bytes, each with one byte before it and two after it. */
    private static byte[] sample(byte[] bytes) {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        for (int i = 0;
                i < bytes.length && (sample.size() < SAMPLE_LENGTH || bytes[i - 1] < 0 || bytes[i - 2] < 0);
                i++) {
            for (int near = Math.max(0, i - 2); near <= Math.min(bytes.length - 1, i + 1); near++) {
                if (bytes[near] < 0) {
                    sample.write(bytes[i]);
                    break;
                }
            }
        }
        return sample.toByteArray();
    }

    private static Optional<Charset> charsetNamed(String name) {
        try {
            Charset charset =
                    Charset.forName(name.replaceAll("(?i)^CP949$", "EUC-KR").replaceAll("(?i)^CP932$", "SJIS"));
            // The declaration was readable as ASCII, so one that names UTF-16 or the like is wrong.
            boolean keepsAscii = new String(new byte[] {'(', ';'}, charset).equals("(;");
            return keepsAscii
                    ? Optional.of(Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name())))
                    : Optional.empty();
        } catch (IllegalArgumentException unknownCharset) {
            return Optional.empty();
        }
    }

    /** Estimates the logarithm of the probability that a file contains the sample as decoded with a charset. */
    private static double score(byte[] sample, Charset charset) {
        Candidate candidate = CANDIDATES.stream()
                .filter(known -> known.name().equals(charset.name()))
                .findFirst()
                .orElse(new Candidate(charset.name(), 0xA4, 0xD7));
        String text = " " + new String(sample, charset) + " ";
        // A wrong multi-byte charset merges closing brackets into the preceding character, so reward those that remain.
        double score = 15.0 * SGF_VALUE_END.matcher(text).results().count();
        for (int i = 1; i < text.length() - 1; i++) {
            boolean inWord = isAsciiLetter(text.charAt(i - 1)) || isAsciiLetter(text.charAt(i + 1));
            score -= penalty(text.charAt(i), inWord, charset, candidate);
        }
        return score;
    }

    /** The rarer a character is, the higher its penalty. {@code inWord} means that it is next to an ASCII letter. */
    private static double penalty(char c, boolean inWord, Charset charset, Candidate candidate) {
        if (c < 0x80 || FREQUENT_CHARACTERS.indexOf(c) >= 0) {
            return c < 0x80 ? 3 : 4.5;
        }
        if (c == '\uFFFD' || Character.isISOControl(c) || Character.getType(c) == Character.PRIVATE_USE) {
            return 22;
        }
        return switch (Character.UnicodeScript.of(c)) {
            case HAN, HANGUL -> {
                byte[] bytes = charset.canEncode() ? String.valueOf(c).getBytes(charset) : new byte[1];
                int lead = bytes[0] & 0xFF;
                boolean inExtension = candidate.minLeadByte() == 0xB0 && (bytes[bytes.length - 1] & 0xFF) < 0xA1;
                boolean common = lead >= candidate.minLeadByte() && lead <= candidate.maxLeadByte() && !inExtension;
                double commonPenalty = Character.isIdeographic(c) ? 8.5 : 7.5;
                yield (common ? commonPenalty : 13) + (inWord ? 2 : 0);
            }
            case HIRAGANA, KATAKANA -> c >= 0xFF00 ? 9 : 6;
            case LATIN -> inWord ? 4.5 : 9;
            case CYRILLIC, GREEK -> inWord ? 10 : (Character.isLowerCase(c) ? 4.2 : 7);
            default -> COMMON_SYMBOLS.indexOf(c) >= 0 ? 5 : 11;
        };
    }

    private static boolean isAsciiLetter(char c) {
        return c < 0x80 && Character.isLetter(c);
    }
}
