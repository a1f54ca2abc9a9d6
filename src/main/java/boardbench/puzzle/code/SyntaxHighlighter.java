package boardbench.puzzle.code;

import boardbench.draw.ThemeColour;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a line of a program into coloured spans. One set of rules serves all languages. */
public final class SyntaxHighlighter {
    private static final String KEYWORDS =
            "and|auto|bool|boolean|break|char|class|const|continue|def|each|elif|else|for|global|if|import|in|int|long|new|not"
                    + "|private|public|return|size_t|static|struct|using|void|while";

    /** Chinese text gets spans of its own, because it is set in another font. */
    private static final Pattern TOKEN = Pattern.compile("(\\b(?:" + KEYWORDS + ")\\b)"
            + "|(\\b(?:\\d+|[Tt]rue)\\b|\"[^\"]*\"|'.')"
            + "|(\\b\\w+(?=\\())"
            + "|((?:(?:^|(?<=[;{})]))\\s*//|#(?![a-z]))[^\\u2E80-\\uFFEF]*)"
            + "|[\\u2E80-\\uFFEF]+");

    /** The colours of the pattern's groups: keywords, literals, the names of functions and comments. */
    private static final List<ThemeColour> COLOURS =
            List.of(ThemeColour.DANGER, ThemeColour.ACCENT, ThemeColour.PURPLE, ThemeColour.MUTED);

    public record Span(String text, ThemeColour colour) {}

    private SyntaxHighlighter() {}

    /** The spans of a line, which together hold all of its text. */
    public static List<Span> spans(String line) {
        List<Span> spans = new ArrayList<>();
        Matcher token = TOKEN.matcher(line);
        int end = 0;
        while (token.find()) {
            spans.add(new Span(line.substring(end, token.start()), ThemeColour.TEXT));
            ThemeColour colour = ThemeColour.TEXT;
            for (int group = 1; group <= COLOURS.size(); group++) {
                colour = token.group(group) == null ? colour : COLOURS.get(group - 1);
            }
            spans.add(new Span(token.group(), colour));
            end = token.end();
        }
        spans.add(new Span(line.substring(end), ThemeColour.TEXT));
        return spans;
    }
}
