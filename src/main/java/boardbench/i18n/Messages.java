package boardbench.i18n;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Formats a {@link Message} in the current language. In a pattern, {@code {0}} inserts an argument unchanged,
 * {@code {0#}} inserts a number with thousands separators, and {@code {0|tile|tiles}} chooses the singular or the
 * plural for a count. A list is formatted as "A, B and C".
 *
 * <p>{@code MessageFormat} is not used because it groups the digits of every number, treats apostrophes as quotes and
 * is slow to load.
 */
public final class Messages {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)(#)?(?:\\|([^|}]*)\\|([^}]*))?}");

    private Messages() {}

    public static String format(String key, Object... arguments) {
        return format(Message.of(key, arguments));
    }

    public static String format(Message message) {
        String key = message.key();
        String bundle = "boardbench." + key.substring(0, key.indexOf('.')) + ".messages";
        Matcher placeholder = PLACEHOLDER.matcher(
                ResourceBundle.getBundle(bundle, Language.current().locale()).getString(key));
        StringBuilder text = new StringBuilder();
        while (placeholder.find()) {
            Object argument = message.arguments().get(Integer.parseInt(placeholder.group(1)));
            placeholder.appendReplacement(text, Matcher.quoteReplacement(expandPlaceholder(placeholder, argument)));
        }
        return placeholder.appendTail(text).toString();
    }

    private static String expandPlaceholder(Matcher placeholder, Object argument) {
        if (placeholder.group(3) != null) {
            long count = argument instanceof List<?> list ? list.size() : ((Number) argument).longValue();
            return placeholder.group(count == 1 ? 3 : 4);
        }
        return placeholder.group(2) != null
                ? String.format(Locale.ROOT, "%,d", new BigInteger(argument.toString()))
                : formatArgument(argument);
    }

    private static String formatArgument(Object argument) {
        if (argument instanceof Message message) {
            return format(message);
        }
        if (!(argument instanceof List<?> list)) {
            return argument.toString();
        }
        String text = list.isEmpty() ? "" : formatArgument(list.get(0));
        for (int i = 1; i < list.size(); i++) {
            String joinKey = i == list.size() - 1 ? "core.list.last" : "core.list.next";
            text = format(joinKey, text, list.get(i));
        }
        return text;
    }
}
