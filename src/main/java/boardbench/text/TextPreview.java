package boardbench.text;

import java.util.List;

/**
 * Shortens a possibly huge text for display. It limits the number and the length of the lines, and replaces control
 * characters, which a terminal would interpret.
 */
public final class TextPreview {
    private static final int MAX_LINES = 60;
    private static final int MAX_LINE_LENGTH = 160;

    private TextPreview() {}

    public static String of(String text) {
        List<String> lines = text.lines()
                .limit(MAX_LINES + 1)
                .map(line -> line.length() > MAX_LINE_LENGTH ? line.substring(0, MAX_LINE_LENGTH) + "…" : line)
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", "\uFFFD"))
                .toList();
        return lines.size() > MAX_LINES
                ? String.join("\n", lines.subList(0, MAX_LINES)) + "\n…"
                : String.join("\n", lines);
    }
}
