package boardbench.go.record;

import java.util.List;
import java.util.stream.Collectors;

/** An SGF property other than a move. Its values keep their backslashes, so that unknown ones are written back unchanged. */
public record SgfProperty(String id, List<String> values) {
    public static SgfProperty ofText(String id, String text) {
        return new SgfProperty(id, List.of(escape(text)));
    }

    public static String escape(String text) {
        return text.replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace("\0", "")
                .replace("\\", "\\\\")
                .replace("]", "\\]");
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
