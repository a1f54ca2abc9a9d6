package boardbench.go.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An SGF property other than a move. Values stay escaped, so that unknown properties are written back unchanged. */
public record SgfProperty(String id, List<String> values) {
    /**
     * Matches the start of a move or property inside a value. The value may then have lost its closing bracket, through
     * a trailing backslash, a truncated multi-byte character or a typing error.
     */
    private static final Pattern EMBEDDED_PROPERTY =
            Pattern.compile("[\\s()]{0,20}+;\\s{0,20}+[BW]\\[|(?<=[^\\x00-\\x7F]|\\\\])[\\s;()]{0,20}+[A-Z]{2}\\[");

    public static SgfProperty ofText(String id, String text) {
        return new SgfProperty(id, List.of(escape(text)));
    }

    /** One property for each id, in the order of the map. */
    public static List<SgfProperty> listOf(Map<String, List<String>> valuesById) {
        List<SgfProperty> properties = new ArrayList<>(valuesById.size());
        valuesById.forEach((id, values) -> properties.add(new SgfProperty(id, List.copyOf(values))));
        return properties;
    }

    public static String escape(String text) {
        return escapeEmbeddedProperties(
                text.replace("\0", "").replace("\\", "\\\\").replace("]", "\\]"));
    }

    /** Whether another property seems to start inside a value. */
    public static boolean hasEmbeddedProperty(String value) {
        return embeddedProperties(value).find();
    }

    /** Escapes each opening bracket that {@link #hasEmbeddedProperty} would mistake for the start of a property. */
    public static String escapeEmbeddedProperties(String value) {
        if (value.indexOf('[') < 0) {
            return value;
        }
        StringBuilder escaped = new StringBuilder();
        int from = 0;
        for (Matcher matcher = embeddedProperties(value); matcher.find(); from = matcher.end() - 1) {
            escaped.append(value, from, matcher.end() - 1).append('\\');
        }
        return escaped.append(value, from, value.length()).toString();
    }

    /** Searches only after the value's last closing bracket, because text before that bracket merely quotes SGF. */
    private static Matcher embeddedProperties(String value) {
        return EMBEDDED_PROPERTY
                .matcher(value)
                .region(value.lastIndexOf(']') + 1, value.length())
                .useTransparentBounds(true);
    }

    public static String unescape(String value) {
        return value.indexOf('\\') < 0 ? value : value.replaceAll("(?s)\\\\(.)", "$1");
    }

    /** Returns the unescaped values, joined by line breaks. */
    public String text() {
        return values.size() == 1
                ? unescape(values.get(0))
                : values.stream().map(SgfProperty::unescape).collect(Collectors.joining("\n"));
    }
}
