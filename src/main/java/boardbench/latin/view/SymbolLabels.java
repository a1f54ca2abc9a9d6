package boardbench.latin.view;

import boardbench.draw.Pen;
import boardbench.latin.model.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits the symbols of a square into its cells. All names are drawn at one size, on up to three lines, and are abbreviated
 * when they would be too small to read.
 */
final class SymbolLabels {
    private static final double MAX_WIDTH = 0.88;
    private static final double MAX_NAME_SIZE = 0.26;
    private static final double MIN_PIXELS = 7;
    private static final double LINE_HEIGHT = 1.2;
    private static final int MAX_LINES = 3;
    private static final int MAX_ABBREVIATION = 3;

    private final Notation notation;
    private final List<List<String>> lines;
    private final List<String> abbreviations;
    private final double nameSize;

    SymbolLabels(Notation notation) {
        this.notation = notation;
        lines = notation.names().stream().map(SymbolLabels::wrap).toList();
        abbreviations = abbreviate(notation.names());
        double widest = lines.stream()
                .flatMap(List::stream)
                .mapToDouble(SymbolLabels::width)
                .max()
                .orElse(1);
        int tallest = lines.stream().mapToInt(List::size).max().orElse(1);
        double largest = widest < 1.5 ? 0.46 : MAX_NAME_SIZE;
        nameSize = Math.min(largest, MAX_WIDTH / Math.max(widest, tallest * LINE_HEIGHT));
    }

    /** The symbol in at most a few characters, for a pencil mark. */
    String shortName(int symbol) {
        return abbreviations.isEmpty() ? notation.symbolName(symbol) : abbreviations.get(symbol - 1);
    }

    /** Draws a symbol centred on a point, no larger than {@code size}. */
    void paint(Pen pen, int symbol, double x, double y, double size, int colour, boolean bold) {
        if (lines.isEmpty() || nameSize * pen.scale() < MIN_PIXELS) {
            double fitted = lines.isEmpty() ? size : Math.min(size, MAX_WIDTH / width(shortName(symbol)));
            pen.text(shortName(symbol), x, y, fitted, 0.8, colour, bold);
            return;
        }
        List<String> name = lines.get(symbol - 1);
        for (int i = 0; i < name.size(); i++) {
            double offset = (i - (name.size() - 1) / 2.0) * LINE_HEIGHT * nameSize;
            pen.text(name.get(i), x, y + offset, nameSize, Double.MAX_VALUE, colour, bold);
        }
    }

    /** A generous estimate of a text's width in bold type, as a multiple of the font size. */
    private static double width(String text) {
        return text.codePoints()
                .mapToDouble(c -> {
                    if (c >= 0x1100 || "MWmw@%".indexOf(c) >= 0) {
                        return 1;
                    }
                    if (" .,:;'!|ijlIftr()".indexOf(c) >= 0) {
                        return 0.4;
                    }
                    return Character.isUpperCase(c) ? 0.76 : 0.64;
                })
                .sum();
    }

    /** Breaks a name between words or ideographs, into the fewest lines that are about as wide as they are high. */
    private static List<String> wrap(String name) {
        double target = Math.max(MAX_WIDTH / MAX_NAME_SIZE, width(name) / MAX_LINES);
        List<String> wrapped = new ArrayList<>();
        for (String part : name.split("(?<=[ /-])|(?<=\\p{IsIdeographic})(?=\\p{IsIdeographic})", -1)) {
            int last = wrapped.size() - 1;
            if (last >= 0 && (last == MAX_LINES - 1 || width((wrapped.get(last) + part).strip()) <= target + 0.7)) {
                wrapped.set(last, wrapped.get(last) + part);
            } else if (!part.isBlank()) {
                wrapped.add(part);
            }
        }
        return wrapped.stream().map(String::strip).toList();
    }

    /** The shortest prefixes that differ, or else the initials, or else the first and last characters, or else numbers. */
    private static List<String> abbreviate(List<String> names) {
        Stream<UnaryOperator<String>> prefixes =
                IntStream.rangeClosed(1, MAX_ABBREVIATION).mapToObj(length -> name -> prefix(name, length));
        UnaryOperator<String> initials =
                name -> prefix(name.replaceAll("(?U)(\\p{L})\\p{L}*\\s*", "$1"), MAX_ABBREVIATION);
        UnaryOperator<String> ends = name -> name.replaceAll("(?<=.).*(?=.)", "");
        return Stream.concat(prefixes, Stream.of(initials, ends))
                .map(shorten -> names.stream().map(shorten).toList())
                .filter(shortened -> Set.copyOf(shortened).size() == names.size())
                .findFirst()
                .orElseGet(() -> IntStream.rangeClosed(1, names.size())
                        .mapToObj(String::valueOf)
                        .toList());
    }

    private static String prefix(String name, int length) {
        return name.substring(0, name.offsetByCodePoints(0, Math.min(length, name.codePointCount(0, name.length()))));
    }
}
