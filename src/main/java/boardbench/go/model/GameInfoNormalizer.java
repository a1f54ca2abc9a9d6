package boardbench.go.model;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Converts the usual spellings of a komi, a date and a result to the forms that SGF FF[4] requires. Each method returns
 * nothing if the text is not understood, so that the caller can keep the text or ask the user.
 */
public final class GameInfoNormalizer {
    /** Matches a komi such as 6.5, .5, 6 1/2, 6目半 or 3又3/4子. */
    private static final Pattern POINTS =
            Pattern.compile("(?<sign>-)?(?=[.,]?\\d)(?<number>(?!\\d/)\\d{0,4}(?:[.,]\\d{1,4})?)?"
                    + "(?:[ 又+]*(?<above>\\d)/(?<below>[1-9]))?\\s?(?<unit>[目집子])?(?<half>\\s?[半반])?");

    private static final String MONTH_AND_DAY = "(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\\d|3[01]))?)?";
    private static final Pattern STANDARD_DATE =
            Pattern.compile("\\d{4}" + MONTH_AND_DAY + "(?:,(?:\\d{4}" + MONTH_AND_DAY + "|\\d\\d(?:-\\d\\d)?)){0,99}");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

    private static final Pattern STANDARD_RESULT =
            Pattern.compile("0|Draw|Void|\\?|[BW]\\+(?:\\d+(?:\\.\\d+)?|R|Resign|T|Time|F|Forfeit)?");
    private static final Pattern COLOUR = Pattern.compile("(\\bblack\\b|^b\\b|[黑黒흑])|\\bwhite\\b|^w\\b|[白백]");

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
        // Without the added space, Unicode normalization would turn 5½ into 51/2.
        String plain = halfWidth(text.replace("¼", " ¼").replace("½", " ½").replace("¾", " ¾"))
                .replace('⁄', '/')
                .replace('−', '-');
        Matcher number = POINTS.matcher(plain);
        if (!number.find()) {
            return plain.matches("(?s).*(半目|반집|half a point).*") ? Optional.of("0.5") : Optional.empty();
        }
        String whole = number.group("number");
        double amount = whole == null ? 0 : Double.parseDouble("0" + whole.replace(',', '.'));
        if (number.group("above") != null) {
            amount += Double.parseDouble(number.group("above")) / Double.parseDouble(number.group("below"));
        }
        amount += number.group("half") == null ? 0 : 0.5;
        // The unit 子 means stones, each worth two points.
        amount *= ("子".equals(number.group("unit")) ? 2 : 1) * (number.group("sign") == null ? 1 : -1);
        return Optional.of(BigDecimal.valueOf(amount).stripTrailingZeros().toPlainString());
    }

    /**
     * Returns a date such as 2026-07-21, from {@code 2026/7/21}, {@code 2026年7月21日}, {@code 20260721}, {@code 21 July
     * 2026} or {@code 21/7/2026}. A time of day is dropped. A date such as {@code 3/7/2026} is not understood, because
     * either number could be the month; with dots, the day comes first.
     */
    public static Optional<String> date(String text) {
        String plain = halfWidth(text).toLowerCase(Locale.ROOT);
        if (STANDARD_DATE.matcher(plain.replace(", ", ",")).matches()) {
            return Optional.of(plain.replace(", ", ","))
                    .filter(date -> date.length() != 10
                            || date.contains(",")
                            || fromNumbers(date, 0).isPresent());
        }
        plain = plain.replaceFirst("[\\st,\\[]+\\d\\d?:\\d\\d(?s:.*)", "")
                .replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)$", "$1-$2-$3");
        int month = 0;
        for (String word : plain.replaceAll("(?<=\\d)(st|nd|rd|th)\\b", "").split("[^a-z]+", -1)) {
            int index = word.length() < 3 ? -1 : MONTHS.indexOf(word.substring(0, 3));
            if (index < 0 && !word.matches("|of|(mon|tue|wed|thu|fri|sat|sun).*")) {
                return Optional.empty();
            }
            month = Math.max(month, index + 1);
        }
        return fromNumbers(plain, month);
    }

    /** Reads the numbers of a date. {@code namedMonth} is the month if the text names it, and otherwise 0. */
    private static Optional<String> fromNumbers(String text, int namedMonth) {
        List<Integer> numbers = NUMBER.matcher(text)
                .results()
                .map(found -> Integer.parseInt(found.group()))
                .collect(Collectors.toCollection(ArrayList::new));
        boolean yearFirst = !numbers.isEmpty() && numbers.get(0) > 99;
        int year = numbers.isEmpty() ? 0 : numbers.remove(/* index */ yearFirst ? 0 : numbers.size() - 1);
        if (namedMonth > 0) {
            numbers.add(0, namedMonth);
        } else if (!yearFirst && numbers.size() == 2) {
            if (numbers.get(0) > 12 || (text.contains(".") && numbers.get(1) <= 12)) {
                Collections.reverse(numbers);
            } else if (numbers.get(1) <= 12 && !numbers.get(0).equals(numbers.get(1))) {
                return Optional.empty();
            }
        }
        if (year < 100 || year > 9999 || numbers.size() > 2) {
            return Optional.empty();
        }
        try {
            LocalDate date =
                    LocalDate.of(year, numbers.isEmpty() ? 1 : numbers.get(0), numbers.size() < 2 ? 1 : numbers.get(1));
            return Optional.of(date.toString().substring(0, 4 + 3 * numbers.size()));
        } catch (DateTimeException noSuchDate) {
            return Optional.empty();
        }
    }

    /**
     * Returns a result such as B+R, W+0.5 or 0, from {@code b+r}, {@code Black wins by 2}, {@code White resigns},
     * {@code jigo}, {@code 黑中盘胜} or {@code 백 불계승}.
     */
    public static Optional<String> result(String text) {
        if (STANDARD_RESULT.matcher(text.strip()).matches()) {
            return Optional.of(text.strip());
        }
        // A count of moves is not a margin.
        String plain = halfWidth(text.replace("½", " ½"))
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\d+\\s*(手|수|moves?)|moves? \\d+", "")
                .strip();
        Matcher colour = COLOUR.matcher(plain);
        if (!colour.find()) {
            if (contains(plain, "\\b(draw|jigo|tie)|持碁|ジゴ|和棋|和局|무승부|^0$")) {
                return Optional.of("0");
            }
            return contains(plain, "void|no result|無勝負|无胜负|打ち?掛") ? Optional.of("Void") : Optional.empty();
        }
        String rest = plain.substring(colour.end());
        boolean won = contains(rest, "^\\s*\\+|\\bwins?\\b|\\bwon\\b|^\\s*by\\b|[胜勝승]");
        if (!won && !contains(rest, "\\blos[et]|resign|forfeit|[负負패]|[认認][输輸]|投了|超[时時]")) {
            return Optional.empty();
        }
        return Optional.of(((colour.group(1) != null) == won ? "B+" : "W+") + margin(rest));
    }

    private static String margin(String text) {
        if (contains(text, "resign|\\+\\s*r(es)?\\b|中[盘盤押]|불계|[认認][输輸]|投了")) {
            return "R";
        }
        if (contains(text, "time|\\+\\s*t\\b|[时時][间間]|超[时時]|시간")) {
            return "T";
        }
        if (contains(text, "forfeit|default|\\+\\s*f\\b|反[则則]|不[战戰戦]|반칙|기권")) {
            return "F";
        }
        return komi(text.replace('-', ' ')).orElse("");
    }

    private static boolean contains(String text, String regex) {
        return Pattern.compile(regex).matcher(text).find();
    }

    private static String halfWidth(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
    }
}
