package boardbench.draw.page;

import boardbench.draw.TextDirection;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Wraps text to a width. It breaks at line ends and between words, and inside a word only if the word is wider than a
 * line. Every line keeps the direction of its paragraph.
 */
final class LineWrapper {
    private static final Pattern THAI = Pattern.compile("\\p{IsThai}");

    private LineWrapper() {}

    /** Wraps text whose very first line is indented. */
    static List<String> wrap(String text, double width, double indent, ToDoubleFunction<String> measure) {
        List<String> lines = new ArrayList<>();
        text.replace('\t', ' ')
                .replaceAll("\\R", "\n")
                .lines()
                .forEach(paragraph -> wrapParagraph(paragraph, width, lines.isEmpty() ? indent : 0, measure, lines));
        return lines;
    }

    private static void wrapParagraph(
            String text, double width, double indent, ToDoubleFunction<String> measure, List<String> lines) {
        boolean rightToLeft = TextDirection.isRightToLeft(text);
        // Thai has no spaces between words, and only the Thai locale has the dictionary that finds them.
        Locale locale = THAI.matcher(text).find() ? Locale.forLanguageTag("th") : Locale.ROOT;
        String line = "";
        double start = indent;
        for (String word : split(text, BreakIterator.getLineInstance(locale))) {
            boolean fitsAlone = measure.applyAsDouble(word.stripTrailing()) <= width;
            for (String part : fitsAlone ? List.of(word) : split(word, BreakIterator.getCharacterInstance())) {
                // The whole line is measured, because the width of a joined letter depends on its neighbours.
                if ((start > 0 || !line.isEmpty())
                        && start + measure.applyAsDouble((line + part).stripTrailing()) > width) {
                    lines.add(TextDirection.force(line.stripTrailing(), rightToLeft));
                    line = "";
                    start = 0;
                }
                line += part;
            }
        }
        lines.add(TextDirection.force(line.stripTrailing(), rightToLeft));
    }

    private static List<String> split(String text, BreakIterator breaks) {
        List<String> parts = new ArrayList<>();
        breaks.setText(text);
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            parts.add(text.substring(start, end));
        }
        return parts;
    }
}
