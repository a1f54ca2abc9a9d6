package boardbench.export.format;

import boardbench.draw.TextStyle;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Text in one font and one direction, with its glyphs from left to right at the size {@link ExportFonts#EM}.
 *
 * @param file the bundled font file in which a PDF can set the text character by character, or an empty string
 */
record GlyphRun(String text, GlyphVector glyphs, boolean rightToLeft, String file) {
    /** Java2D fills the place of characters that merged into a ligature with glyph codes that have these bits. */
    private static final int INVISIBLE_GLYPH = 0xFFFE;

    /**
     * The glyphs that together show some characters, such as a letter with its marks, or a ligature.
     *
     * @param glyphs each glyph's code and its offset from the cluster's left edge
     */
    record Cluster(String text, Font font, List<Glyph> glyphs, int advance) {
        Shape outline() {
            Path2D outline = new Path2D.Float();
            for (Glyph glyph : glyphs) {
                GlyphVector single = font.createGlyphVector(ExportFonts.RENDER_CONTEXT, new int[] {glyph.code()});
                outline.append(single.getOutline(glyph.x(), glyph.y()), false);
            }
            return outline;
        }
    }

    record Glyph(int code, int x, int y) {}

    /** Shapes text. Simple text in a bundled font is not shaped, since Inter would turn "->" into an arrow. */
    static GlyphRun of(String text, Font font, String file, boolean rightToLeft) {
        char[] characters = text.toCharArray();
        if (!file.isEmpty() && !rightToLeft && !Font.textRequiresLayout(characters, 0, characters.length)) {
            return new GlyphRun(text, font.createGlyphVector(ExportFonts.RENDER_CONTEXT, characters), false, file);
        }
        int direction = rightToLeft ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT;
        return new GlyphRun(
                text,
                font.layoutGlyphVector(ExportFonts.RENDER_CONTEXT, characters, 0, characters.length, direction),
                rightToLeft,
                "");
    }

    /** Whether a character is a mark or a joiner, which belongs to the character before it. */
    static boolean isCombining(int character) {
        return switch (Character.getType(character)) {
            case Character.NON_SPACING_MARK,
                    Character.COMBINING_SPACING_MARK,
                    Character.ENCLOSING_MARK,
                    Character.FORMAT -> true;
            default -> false;
        };
    }

    /** The width of a line in pixels. */
    static double width(List<GlyphRun> line, TextStyle style) {
        return line.stream().mapToDouble(GlyphRun::advance).sum() * style.size() / ExportFonts.EM;
    }

    /** Gives each run of a line that is anchored at {@code x} to an action, with the x coordinate of its left edge. */
    static void place(List<GlyphRun> line, double x, TextStyle style, ObjDoubleConsumer<GlyphRun> action) {
        double left = switch (style.anchor()) {
            case START -> x;
            case MIDDLE -> x - width(line, style) / 2;
            case END -> x - width(line, style);
        };
        for (GlyphRun run : line) {
            action.accept(run, left);
            left += run.advance() * style.size() / ExportFonts.EM;
        }
    }

    private double advance() {
        return glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
    }

    /** The clusters from left to right. */
    List<Cluster> clusters() {
        Map<Integer, List<Integer>> glyphsByStart = IntStream.range(0, glyphs.getNumGlyphs())
                .filter(i -> (glyphs.getGlyphCode(i) & INVISIBLE_GLYPH) != INVISIBLE_GLYPH)
                .boxed()
                .collect(Collectors.groupingBy(this::clusterStart, LinkedHashMap::new, Collectors.toList()));
        NavigableSet<Integer> starts = new TreeSet<>(glyphsByStart.keySet());
        List<Cluster> clusters = new ArrayList<>();
        List<Integer> order = List.copyOf(glyphsByStart.keySet());
        List<List<Integer>> members = List.copyOf(glyphsByStart.values());
        for (int i = 0; i < order.size(); i++) {
            int left = i == 0 ? 0 : leftEdge(members.get(i));
            int right = i + 1 < order.size() ? leftEdge(members.get(i + 1)) : (int) Math.round(advance());
            int end = Objects.requireNonNullElse(starts.higher(order.get(i)), text.length());
            List<Glyph> placed =
                    members.get(i).stream().map(index -> glyph(index, left)).toList();
            clusters.add(new Cluster(text.substring(order.get(i), end), glyphs.getFont(), placed, right - left));
        }
        return clusters;
    }

    private int clusterStart(int glyph) {
        int start = glyphs.getGlyphCharIndex(glyph);
        while (start > 0 && isCombining(text.codePointAt(start))) {
            start = text.offsetByCodePoints(start, -1);
        }
        return start;
    }

    private int leftEdge(List<Integer> indices) {
        return indices.stream().mapToInt(index -> glyph(index, 0).x()).min().orElseThrow();
    }

    private Glyph glyph(int index, int left) {
        Point2D position = glyphs.getGlyphPosition(index);
        return new Glyph(glyphs.getGlyphCode(index), (int) Math.round(position.getX()) - left, (int)
                Math.round(position.getY()));
    }
}
