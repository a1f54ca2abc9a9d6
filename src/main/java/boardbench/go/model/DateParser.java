package boardbench.go.model;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a day or a month, such as {@code 2026/7/21}, {@code 2026年7月}, {@code 21 July 2026} or {@code 21/7/2026}. A
 * text with two readings, such as {@code 3/7/2026}, has none. With dots, the day comes first.
 */
final class DateParser {
    private static final Pattern SPACES_TO_DROP = Pattern.compile(" (?=[-/.])|(?<=[-/.年月년월]) ");
    private static final Pattern ORDINAL = Pattern.compile("(?<=\\d)(?:st|nd|rd|th)\\b(?: of)?");
    private static final String WEEKDAY = "[EEEE][EEE][,][ ]";
    private static final String MONTH = "[MMMM][MMM][.]";

    /** Java takes long to load the names of months, so the formats with names are tried only if one may be there. */
    private static final Pattern MONTH_NAME = Pattern.compile("jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec");

    private static final List<DateTimeFormatter> NUMERIC_FORMATS = formats(
            "uuuu-M-d",
            "uuuu/M/d",
            "uuuu.M.d[.]",
            "uuuu M d",
            "uuuuMMdd",
            "uuuu年M月[d日]",
            "uuuu년M월[d일]",
            "d.M.uuuu",
            "d/M/uuuu",
            "M/d/uuuu",
            "d-M-uuuu",
            "M-d-uuuu");
    private static final List<DateTimeFormatter> NAMED_FORMATS =
            formats("d-MMM-uuuu", WEEKDAY + "[d[.][ ]]" + MONTH + "[,][ ]uuuu", WEEKDAY + MONTH + "[ ]d[,] uuuu");

    private DateParser() {}

    private static List<DateTimeFormatter> formats(String... patterns) {
        return Stream.of(patterns)
                .map(pattern -> new DateTimeFormatterBuilder()
                        .parseCaseInsensitive()
                        .appendPattern(pattern)
                        .toFormatter(Locale.US)
                        .withResolverStyle(ResolverStyle.STRICT))
                .toList();
    }

    /** Returns the date in SGF's form, or nothing unless the whole text is one date. */
    static Optional<String> parse(String text) {
        String plain =
                SPACES_TO_DROP.matcher(ORDINAL.matcher(text).replaceAll("")).replaceAll("");
        List<String> readings = (MONTH_NAME.matcher(plain).find() ? NAMED_FORMATS : NUMERIC_FORMATS)
                .stream()
                        .flatMap(format -> read(plain, format).stream())
                        .distinct()
                        .toList();
        return readings.size() == 1 ? Optional.of(readings.get(0)) : Optional.empty();
    }

    private static Optional<String> read(String text, DateTimeFormatter format) {
        // Trying the text without resolving it spares an exception for each format that does not fit.
        if (format.parseUnresolved(text, new ParsePosition(0)) == null) {
            return Optional.empty();
        }
        try {
            TemporalAccessor date = format.parse(text);
            return Optional.of(
                    date.isSupported(DAY_OF_MONTH)
                            ? LocalDate.from(date).toString()
                            : YearMonth.from(date).toString());
        } catch (DateTimeException noSuchDate) {
            return Optional.empty();
        }
    }
}
