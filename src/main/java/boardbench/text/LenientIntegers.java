package boardbench.text;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Parses integers as spreadsheets and scripts write them: {@code 3.0}, {@code 3,00}, {@code +3}, {@code 3.0e+00}. */
final class LenientIntegers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d{1,40}([.,]\\d{1,40})?([eE][+-]\\d{1,2})?");

    /** {@code 1,000} and {@code 1.000} mean 1 in some countries and 1000 in others, so they are rejected. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");

    private LenientIntegers() {}

    static long parse(String text) {
        if (!DECIMAL.matcher(text).matches() || AMBIGUOUS.matcher(text).matches()) {
            return TokenizedLine.NO_NUMBER;
        }
        BigDecimal value = new BigDecimal(text.replace(',', '.')).stripTrailingZeros();
        if (value.scale() > 0) {
            return TokenizedLine.NO_NUMBER;
        }
        return value.precision() - value.scale() > 18 ? value.signum() * Long.MAX_VALUE : value.longValue();
    }
}
