package boardbench.go.model;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number of points as komi and results give it: 6.5, 6 1/2, 六目半, 반집, or in stones 3又3/4子. */
final class PointsParser {
    private static final String DIGITS = "一二三四五六七八九";

    /** Matches an amount in lower case, and may also match an empty text. */
    static final Pattern AMOUNT = Pattern.compile("(?:(?<decimal>(?!\\d/)(?:\\d{0,4}\\.\\d{1,9}|\\d{1,4}(?:,\\d\\d?)?))"
            + "|(?<words>[一二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九]))?"
            + "(?:[ 又+]*(?<fraction>1/2|[13]/4))?"
            + "(?: ?(?<half>半|반|(?:and a )?half(?: a)?))?"
            + "(?: ?(?<unit>[目집点點子]|points?|pts?|moku))?"
            + "(?<lateHalf> ?[半반])?");

    private PointsParser() {}

    /** Returns the points, or nothing unless the whole text is one amount. */
    static Optional<BigDecimal> parse(String text) {
        Matcher amount = AMOUNT.matcher(text);
        if (!amount.matches()) {
            return Optional.empty();
        }
        String decimal = amount.group("decimal");
        String words = amount.group("words");
        String fraction = amount.group("fraction");
        int halves = (amount.group("half") == null ? 0 : 1) + (amount.group("lateHalf") == null ? 0 : 1);
        BigDecimal points = decimal == null
                ? BigDecimal.valueOf(words == null ? 0 : chineseNumber(words))
                : new BigDecimal(decimal.replace(',', '.'));
        int fractions = halves + (fraction == null ? 0 : 1) + (points.scale() > 0 ? 1 : 0);
        // The unit 子 means stones, each worth two points. Quarters without it could be either.
        boolean stones = "子".equals(amount.group("unit"));
        boolean quarters = fraction != null && fraction.endsWith("4");
        if (fractions > 1 || (fractions == 0 && decimal == null && words == null) || (quarters && !stones)) {
            return Optional.empty();
        }
        if (fraction != null || halves > 0) {
            points = points.add(new BigDecimal("1/4".equals(fraction) ? "0.25" : quarters ? "0.75" : "0.5"));
        }
        return Optional.of(stones ? points.add(points) : points);
    }

    /** Reads a number below 100, such as 三, 十二 or 二十. */
    private static int chineseNumber(String words) {
        int number = 0;
        for (int i = 0; i < words.length(); i++) {
            char word = words.charAt(i);
            number = word == '十' ? 10 * Math.max(1, number) : number + DIGITS.indexOf(word) + 1;
        }
        return number;
    }

    static String format(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }
}
