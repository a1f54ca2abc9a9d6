package boardbench.board.text;

import java.util.List;

/** The beginning of a text that may be huge, fit to be shown: cut both ways, and without what would command a terminal. */
public final class Excerpt {
    private static final int MOST_LINES = 60;
    private static final int LONGEST_LINE = 160;

    private Excerpt() {}

    public static String of(String text) {
        List<String> lines = text.lines()
                .limit(MOST_LINES + 1)
                .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line)
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", "\uFFFD"))
                .toList();
        return lines.size() > MOST_LINES
                ? String.join("\n", lines.subList(0, MOST_LINES)) + "\n…"
                : String.join("\n", lines);
    }
}
