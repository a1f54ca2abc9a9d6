package boardbench.draw.page;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * Wraps text to a width. It breaks at line ends and between words, and inside a word only if the word is wider than a
 * line.
 */
final class LineWrapper {
    private LineWrapper() {}

    static List<String> wrap(String text, double width, ToDoubleFunction<String> measure) {
        return wrap(text, width, 0, measure);
    }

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
        StringBuilder line = new StringBuilder();
        double used = indent;
        for (String word : split(text, BreakIterator.getLineInstance(Locale.ROOT))) {
            boolean fitsAlone = measure.applyAsDouble(word.stripTrailing()) <= width;
            for (String part : fitsAlone ? List.of(word) : split(word, BreakIterator.getCharacterInstance())) {
                if (used > 0 && used + measure.applyAsDouble(part.stripTrailing()) > width) {
                    lines.add(line.toString().stripTrailing());
                    line.setLength(0);
                    used = 0;
                }
                line.append(part);
                used += measure.applyAsDouble(part);
            }
        }
        lines.add(line.toString().stripTrailing());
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
