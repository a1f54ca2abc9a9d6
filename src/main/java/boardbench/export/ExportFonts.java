package boardbench.export;

import boardbench.core.Assets;
import boardbench.draw.CjkFontFamilies;
import boardbench.draw.TextStyle;
import boardbench.draw.page.TextMeasurer;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/** The fonts for exports: the bundled font, with system fonts as a fallback for characters that it lacks. */
final class ExportFonts implements TextMeasurer {
    /** Glyphs are measured and outlined at this size, which is also the unit of a PDF font. */
    static final float EM = 1000;

    static {
        // Otherwise Java2D connects to the display, which a command may not have and which JavaFX already uses.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    static final FontRenderContext RENDER_CONTEXT = new FontRenderContext(null, true, true);

    private static final Font REGULAR = load(Assets.bytes(sansFile(false)), Font.SANS_SERIF, Font.PLAIN);
    private static final Font BOLD = load(Assets.bytes(sansFile(true)), Font.SANS_SERIF, Font.BOLD);
    private static final int REPLACEMENT = 0x25A1;

    private final Map<Integer, Glyph> glyphs = new ConcurrentHashMap<>();
    private final Map<Integer, Glyph> monospacedGlyphs = new ConcurrentHashMap<>();
    private final Map<Integer, Glyph> serifGlyphs = new ConcurrentHashMap<>();
    private final Set<Integer> missing = new ConcurrentSkipListSet<>();

    /**
     * A character and the font that can display it. The advance width is in thousandths of the font size.
     *
     * @param file the bundled font file for a PDF to embed, or an empty string
     */
    record Glyph(String text, Font font, String file, double advance) {
        Shape outline() {
            return font.createGlyphVector(RENDER_CONTEXT, text).getOutline();
        }
    }

    private static String sansFile(boolean bold) {
        return bold ? "fonts/Inter-SemiBold.ttf" : "fonts/Inter-Regular.ttf";
    }

    private static String serifFile(boolean bold) {
        return bold ? "fonts/CharisSIL-Bold.ttf" : "fonts/CharisSIL-Regular.ttf";
    }

    private static Font load(byte[] file, String fallbackFamily, int fallbackStyle) {
        try {
            return Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(file))
                    .deriveFont(EM);
        } catch (FontFormatException | IOException e) {
            // Font.createFont needs a temporary file. If none can be written, use the system's font.
            return new Font(fallbackFamily, fallbackStyle, (int) EM);
        }
    }

    @Override
    public String format(Message message) {
        return Messages.format(message);
    }

    @Override
    public double width(String text, double size, boolean bold) {
        return glyphs(text, bold).stream().mapToDouble(Glyph::advance).sum() * size / EM;
    }

    @Override
    public double width(String text, TextStyle style) {
        return glyphs(text, style).stream().mapToDouble(Glyph::advance).sum() * style.size() / EM;
    }

    /** The x coordinate of the left edge of a text that is anchored at {@code x}. */
    double leftEdge(String text, double x, TextStyle style) {
        double width = width(text, style);
        return switch (style.anchor()) {
            case START -> x;
            case MIDDLE -> x - width / 2;
            case END -> x - width;
        };
    }

    /** The glyphs of a text in a style. A typeface falls back to the other fonts for characters that it lacks. */
    List<Glyph> glyphs(String text, TextStyle style) {
        List<Glyph> proportional = glyphs(text, style.bold());
        return switch (style.typeface()) {
            case SANS -> proportional;
            case SERIF ->
                proportional.stream().map(glyph -> serif(glyph, style.bold())).toList();
            case MONOSPACED -> proportional.stream().map(this::monospaced).toList();
        };
    }

    private Glyph serif(Glyph glyph, boolean bold) {
        int character = glyph.text().codePointAt(0);
        return serifGlyphs.computeIfAbsent(bold ? ~character : character, key -> {
            Font font = bold ? SerifFonts.BOLD : SerifFonts.REGULAR;
            String file = font.getFamily(Locale.ROOT).startsWith("Charis") ? serifFile(bold) : "";
            return font.canDisplay(character) ? glyph(character, font, file) : glyph;
        });
    }

    private Glyph monospaced(Glyph glyph) {
        return monospacedGlyphs.computeIfAbsent(
                glyph.text().codePointAt(0),
                character -> CodeFont.FONT.canDisplay(character) ? glyph(character, CodeFont.FONT, "") : glyph);
    }

    List<Glyph> glyphs(String text, boolean bold) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .map(c -> isLineSeparator(c) ? ' ' : c)
                .filter(c -> !isInvisible(c))
                .mapToObj(c -> glyphs.computeIfAbsent(bold ? ~c : c, key -> findGlyph(c, bold)))
                .toList();
    }

    private static boolean isLineSeparator(int character) {
        int type = Character.getType(character);
        return type == Character.LINE_SEPARATOR || type == Character.PARAGRAPH_SEPARATOR;
    }

    private static boolean isInvisible(int character) {
        return Character.isISOControl(character)
                || Character.getType(character) == Character.FORMAT
                || Character.UnicodeBlock.VARIATION_SELECTORS.equals(Character.UnicodeBlock.of(character));
    }

    /** Warnings about the characters used so far that have no font on this system. */
    List<Message> missingFontWarnings() {
        return MissingFontAdvice.of(missing);
    }

    private Glyph findGlyph(int character, boolean bold) {
        Font bundledFont = bold ? BOLD : REGULAR;
        if (bundledFont.canDisplay(character)) {
            return glyph(
                    character,
                    bundledFont,
                    bundledFont.getFamily(Locale.ROOT).startsWith("Inter") ? sansFile(bold) : "");
        }
        for (Font font : SystemFonts.ALL) {
            if (font.canDisplay(character)) {
                return glyph(character, font.deriveFont(EM), "");
            }
        }
        missing.add(character);
        // Reserve a full em, which is the width that the character needs in a viewer that has the font.
        return new Glyph(
                Character.toString(bundledFont.canDisplay(REPLACEMENT) ? REPLACEMENT : '?'), bundledFont, "", EM);
    }

    private static Glyph glyph(int character, Font font, String file) {
        String text = Character.toString(character);
        return new Glyph(
                text, font, file, font.getStringBounds(text, RENDER_CONTEXT).getWidth());
    }

    /** The monospaced font, which is loaded only by an export that shows code. */
    private static final class CodeFont {
        static final Font FONT = load(Assets.bytes("fonts/NotoSansMono-Regular.ttf"), Font.MONOSPACED, Font.PLAIN);
    }

    /** The fonts for running text, which are loaded only by a book with comments. */
    private static final class SerifFonts {
        static final Font REGULAR = load(Assets.bytes(serifFile(false)), Font.SERIF, Font.PLAIN);
        static final Font BOLD = load(Assets.bytes(serifFile(true)), Font.SERIF, Font.BOLD);
    }

    /** The installed fonts in order of preference. They are loaded lazily, when the bundled font lacks a character. */
    private static final class SystemFonts {
        static final List<Font> ALL = Stream.of(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT))
                .filter(family -> !family.contains("Emoji"))
                .sorted(Comparator.comparingInt(CjkFontFamilies::rank))
                .map(family -> new Font(family, Font.PLAIN, 1))
                .toList();
    }
}
