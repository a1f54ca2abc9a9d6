package boardbench.go.model;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts the usual spellings of a komi, a date and a result to the forms that SGF FF[4] requires. Each method returns
 * nothing unless it understands the whole text, so that the caller can keep the text or ask the user.
 */
public final class GameInfoNormalizer {
    private static final String MONTH_AND_DAY = "(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\\d|3[01]))?)?";
    private static final Pattern STANDARD_DATES =
            Pattern.compile("\\d{4}" + MONTH_AND_DAY + "(?:,(?:\\d{4}" + MONTH_AND_DAY + "|\\d\\d(?:-\\d\\d)?)){0,99}");
    private static final Pattern ONE_DAY = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)");
    private static final Pattern STANDARD_RESULT =
            Pattern.compile("0|Draw|Void|\\?|[BW]\\+(?:\\d+(?:\\.\\d+)?|R|Resign|T|Time|F|Forfeit)?");
    private static final Pattern STANDARD_KOMI = Pattern.compile("-?\\d{1,4}(?:\\.\\d{1,9})?");

    /** Matches a komi with the words around it. A reverse komi goes to Black. */
    private static final Pattern KOMI =
            Pattern.compile("(?:(?<reverse>reverse|逆|倒|역)|[黑黒흑][棋方番]?)? ?(?:komi|コミ|込み?|[贴貼]目?|덤)?:? ?(?<sign>[-+])?"
                    + "(?<amount>.+?) ?(?:komi|コミ(?:出し)?|공제)?");

    private GameInfoNormalizer() {}

    /** Normalizes the value of {@code KM}, {@code DT} or {@code RE}. Any other property's text is returned as it is. */
    public static Optional<String> normalize(String id, String text) {
        return switch (id) {
            case "KM" -> komi(text);
            case "DT" -> date(text);
            case "RE" -> result(text);
            default -> Optional.of(text);
        };
    }

    /** Returns a number of points with a decimal point: {@code 6,5}, {@code 6½} and {@code 6目半} all become 6.5. */
    public static Optional<String> komi(String text) {
        if (STANDARD_KOMI.matcher(text).matches()) {
            return Optional.of(PointsParser.format(new BigDecimal(text)));
        }
        Matcher komi = KOMI.matcher(simplify(text));
        if (!komi.matches() || (komi.group("reverse") != null && komi.group("sign") != null)) {
            return Optional.empty();
        }
        boolean negative = komi.group("reverse") != null || "-".equals(komi.group("sign"));
        return PointsParser.parse(komi.group("amount"))
                .map(points -> PointsParser.format(negative ? points.negate() : points));
    }

    /** Returns a date such as 2026-07-21, or a list of dates that already has SGF's form. */
    public static Optional<String> date(String text) {
        String dates = text.strip().replace(", ", ",");
        if (!STANDARD_DATES.matcher(dates).matches()) {
            return DateParser.parse(simplify(text));
        }
        Matcher day = ONE_DAY.matcher(dates);
        boolean exists = !day.matches()
                || Integer.parseInt(day.group(3))
                        <= LocalDate.of(Integer.parseInt(day.group(1)), Integer.parseInt(day.group(2)), 1)
                                .lengthOfMonth();
        return exists ? Optional.of(dates) : Optional.empty();
    }

    /** Returns a result such as B+R, W+0.5 or 0. */
    public static Optional<String> result(String text) {
        return STANDARD_RESULT.matcher(text.strip()).matches()
                ? Optional.of(text.strip())
                : ResultParser.parse(simplify(text));
    }

    /** Returns a text in lower case, with ASCII in place of full-width forms and fractions, and with single spaces. */
    private static String simplify(String text) {
        // Without the added space, Unicode normalization would turn 5½ into 51/2.
        return Normalizer.normalize(text.replaceAll("(?<=\\d)[¼½¾]", " $0"), Normalizer.Form.NFKC)
                .replace('⁄', '/')
                .replace('−', '-')
                .replaceAll("\\s+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}
