package boardbench.puzzle.code;

import boardbench.draw.Argb;
import boardbench.draw.Palette;
import boardbench.draw.ShapeStyle;
import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.ThemeColour;
import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;
import boardbench.puzzle.SideFigure;
import java.util.List;
import java.util.Set;

/**
 * A listing with line numbers and syntax colours, in which the lines with {@code currentLabel} are highlighted.
 *
 * @param suspects the labels of the lines that are marked as likely to be at fault
 * @param maxLines how many lines are shown, around the current one
 */
public record SourceFigure(List<CodeListing.Line> lines, String currentLabel, Set<String> suspects, int maxLines)
        implements SideFigure {
    private static final double MIN_TEXT_SIZE = 8;
    private static final double MAX_TEXT_SIZE = 14;
    private static final double LINE_SPACING = 1.55;
    private static final double PADDING = 6;

    /** The width of the line numbers and the gap after them, in multiples of the text size. */
    private static final double GUTTER = 1.9;

    @Override
    public Kind kind() {
        return Kind.CODE;
    }

    /** The text is as large as the longest line allows. A line that is too long for the smallest size is cut short. */
    @Override
    public LayoutBlock layOut(PageBuilder pageBuilder, double width) {

        double longest = lines.stream()
                .mapToDouble(line -> widthInEms(line.text()))
                .max()
                .orElse(0);
        // The screen draws text in steps of half a pixel.
        double size = Math.max(
                MIN_TEXT_SIZE, Math.min(MAX_TEXT_SIZE, Math.floor(2 * (width - 3 * PADDING) / (GUTTER + longest)) / 2));
        double room = (width - 3 * PADDING) / size - GUTTER;
        double lineHeight = Math.ceil(size * LINE_SPACING);
        int count = Math.min(maxLines, lines.size());
        int current = lines.stream().map(CodeListing.Line::label).toList().indexOf(currentLabel);
        int first = Math.max(0, Math.min(lines.size() - count, current - count / 2));
        double height = count * lineHeight + 2 * PADDING;
        Palette palette = pageBuilder.palette();
        TextStyle numberStyle = pageBuilder.textStyle(size * 0.85, false, ThemeColour.MUTED, TextStyle.Anchor.END);
        return new LayoutBlock(height, (surface, x, y) -> {
            ShapeStyle background = ShapeStyle.fill(ThemeColour.BACKDROP.resolve(palette));
            surface.rectangle(
                    x + 0.5,
                    y + 0.5,
                    width - 1,
                    height - 1,
                    6,
                    background.outlined(ThemeColour.FAINT_LINE.resolve(palette), 1));
            for (int i = first; i < first + count; i++) {
                double top = y + PADDING + (i - first) * lineHeight;
                String label = lines.get(i).label();
                if (suspects.contains(label)) {
                    surface.rectangle(
                            x, top, width, lineHeight, 0, ShapeStyle.fill(ThemeColour.DANGER_TINT.resolve(palette)));
                }
                if (!currentLabel.isEmpty() && label.equals(currentLabel)) {
                    surface.rectangle(
                            x, top, width, lineHeight, 0, ShapeStyle.fill(ThemeColour.MARK_TINT.resolve(palette)));
                    surface.rectangle(x, top, 3, lineHeight, 0, ShapeStyle.fill(ThemeColour.MARK.resolve(palette)));
                }
                if (suspects.contains(label)) {
                    surface.disc(
                            x + width - PADDING,
                            top + lineHeight / 2,
                            3,
                            ShapeStyle.fill(ThemeColour.DANGER.resolve(palette)));
                }
                double baseline = TextStyle.code(size, 0).baseline(top + lineHeight / 2);
                surface.text(number(i), x + PADDING + 1.2 * size, baseline, numberStyle);
                paintLine(
                        surface,
                        shortened(lines.get(i).text(), room),
                        x + PADDING + GUTTER * size,
                        baseline,
                        size,
                        palette);
            }
        });
    }

    /** The label of a user's line ends with its number. A sample's lines are counted from the top. */
    private String number(int index) {
        String label = lines.get(index).label();
        return label.matches("(?:.*:)?\\d+") ? label.replaceFirst(".*:", "") : Integer.toString(index + 1);
    }

    private static String shortened(String text, double ems) {
        if (widthInEms(text) <= ems + 0.01) {
            return text;
        }
        int length = (int) Math.max(0, Math.min(text.length(), ems / TextStyle.MONOSPACED_WIDTH));
        while (length > 0 && widthInEms(text.substring(0, length)) + 1 > ems) {
            length--;
        }
        return text.substring(0, length) + "…";
    }

    /** Each span is placed by its column, because SVG would drop the spaces around it. */
    private static void paintLine(
            Surface surface, String line, double left, double baseline, double size, Palette palette) {
        double x = left;
        for (SyntaxHighlighter.Span span : SyntaxHighlighter.spans(line)) {
            String text = span.text();
            if (!text.isBlank()) {
                double indent = (text.length() - text.stripLeading().length()) * TextStyle.MONOSPACED_WIDTH * size;
                surface.text(
                        text.strip(), x + indent, baseline, TextStyle.code(size, textColour(span.colour(), palette)));
            }
            x += widthInEms(text) * size;
        }
    }

    /** Purple is a colour for fills, which is too faint for small text except in the light palette. */
    private static int textColour(ThemeColour colour, Palette palette) {
        boolean faint = colour == ThemeColour.PURPLE && palette != Palette.LIGHT;
        return Argb.mix(colour.resolve(palette), ThemeColour.TEXT.resolve(palette), faint ? 0.5 : 0);
    }

    private static double widthInEms(String text) {
        return text.chars()
                .mapToDouble(c -> c >= 0x2E80 ? 1 : TextStyle.MONOSPACED_WIDTH)
                .sum();
    }
}
