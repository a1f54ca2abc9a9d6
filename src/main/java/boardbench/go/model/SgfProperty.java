package boardbench.go.model;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An SGF property other than a move. Its values keep their backslashes, so that unknown ones are written back unchanged. */
public record SgfProperty(String id, List<String> values) {
    /**
     * The start of a move or a property, as it stands in a value whose own closing bracket was lost: to a backslash, to
     * half a character, or to a slip of the hand.
     */
    private static final Pattern EMBEDDED_PROPERTY =
            Pattern.compile("[\\s()]{0,20}+;\\s{0,20}+[BW]\\[|(?<=[^\\x00-\\x7F]|\\\\])[\\s;()]{0,20}+[A-Z]{2}\\[");

    public static SgfProperty ofText(String id, String text) {
        return new SgfProperty(id, List.of(escape(text)));
    }

    public static String escape(String text) {
        return escapeEmbeddedProperties(
                text.replace("\0", "").replace("\\", "\\\\").replace("]", "\\]"));
    }

    /** Where a value has run on into what follows it; -1 if it has not. */
    public static int indexOfEmbeddedProperty(String value) {
        Matcher matcher = embeddedProperties(value);
        return matcher.find() ? matcher.start() : -1;
    }

    /** A value with a backslash before each bracket that would make it seem to {@linkplain #indexOfEmbeddedProperty run on}. */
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

    /** What is followed by a closing bracket within the value is a quotation. */
    private static Matcher embeddedProperties(String value) {
        return EMBEDDED_PROPERTY
                .matcher(value)
                .region(value.lastIndexOf(']') + 1, value.length())
                .useTransparentBounds(true);
    }

    public static String unescape(String value) {
        return value.indexOf('\\') < 0 ? value : value.replaceAll("(?s)\\\\(.)", "$1");
    }

    /** The values as one text. */
    public String text() {
        return values.size() == 1
                ? unescape(values.get(0))
                : values.stream().map(SgfProperty::unescape).collect(Collectors.joining("\n"));
    }
}
