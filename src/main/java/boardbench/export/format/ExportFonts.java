package boardbench.export.format;

import boardbench.core.Assets;
import boardbench.draw.CjkFontFamilies;
import boardbench.draw.TextStyle;
import boardbench.draw.page.TextMeasurer;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.geom.Point2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fonts for exports: the bundled font, with system fonts as a fallback for characters that it lacks. */
public final class ExportFonts implements TextMeasurer {
    /** Glyphs are measured and outlined at this size, which is also the unit of a PDF font. */
    static final float EM = 1000;

    static {
        // Otherwise Java2D connects to the display, which a command may not have and which JavaFX already uses.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    static final FontRenderContext RENDER_CONTEXT = new FontRenderContext(null, true, true);

    private static final Map<String, Font> BUNDLED_FONTS = new ConcurrentHashMap<>();
    private static final Set<String> LOGICAL_FONTS = Set.of(Font.SANS_SERIF, Font.MONOSPACED);
    private static final int REPLACEMENT = 0x25A1;

    /** The characters that are never drawn. The two joiners are not among them, because they affect shaping. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\uFE00-\\uFE0F&&[^\\u200C\\u200D]]");

    private static final Pattern LINE_SEPARATOR = Pattern.compile("[\\p{Zl}\\p{Zp}]");

    private final Map<Integer, Optional<Font>> systemFonts = new ConcurrentHashMap<>();
    private final Set<Integer> missing = new ConcurrentSkipListSet<>();

    @Override
    public String format(Message message) {
        return Messages.format(message);
    }

    @Override
    public double width(String text, TextStyle style) {
        return GlyphRun.width(runs(text, style), style);
    }

    /** Warnings about the characters used so far that have no font on this system. */
    public List<Message> missingFontWarnings() {
        return MissingFontAdvice.of(missing);
    }

    /** The shaped runs of a line from left to right, as the Unicode bidirectional algorithm orders them. */
    List<GlyphRun> runs(String text, TextStyle style) {
        String line = LINE_SEPARATOR
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .replaceAll(" ");
        if (!Bidi.requiresBidi(line.toCharArray(), 0, line.length())) {
            return runsInOneDirection(line, false, style);
        }
        Bidi bidi = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        List<GlyphRun> runs = new ArrayList<>();
        byte[] levels = new byte[line.length()];
        for (int i = 0; i < bidi.getRunCount(); i++) {
            int first = runs.size();
            String part = line.substring(bidi.getRunStart(i), bidi.getRunLimit(i));
            runs.addAll(runsInOneDirection(part, bidi.getRunLevel(i) % 2 == 1, style));
            Arrays.fill(levels, first, runs.size(), (byte) bidi.getRunLevel(i));
        }
        GlyphRun[] ordered = runs.toArray(GlyphRun[]::new);
        Bidi.reorderVisually(levels, 0, ordered, 0, ordered.length);
        return List.of(ordered);
    }

    /** Splits text where its font changes. The runs are in reading order. */
    private List<GlyphRun> runsInOneDirection(String part, boolean rightToLeft, TextStyle style) {
        String text = INVISIBLE.matcher(part).replaceAll("");
        List<GlyphRun> runs = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            int first = text.codePointAt(start);
            end = start + Character.charCount(first);
            String file = bundledFile(first, style);
            Font font = file.isEmpty() ? systemFont(first).orElse(null) : bundledFont(file);
            if (font == null) {
                missing.add(first);
                runs.add(replacement(style));
                continue;
            }
            // A mark stays with its letter, and a word stays in one system font, so that both can be shaped.
            while (end < text.length()) {
                int next = text.codePointAt(end);
                if (!font.canDisplay(next)
                        || !(GlyphRun.isCombining(next)
                                || bundledFile(next, style).equals(file))) {
                    break;
                }
                end += Character.charCount(next);
            }
            boolean embeddable = !file.isEmpty() && !LOGICAL_FONTS.contains(font.getName());
            runs.add(GlyphRun.of(text.substring(start, end), font, embeddable ? file : "", rightToLeft));
        }
        return runs;
    }

    /** A box that takes a full em, which is the width that the character needs in a viewer that has the font. */
    private static GlyphRun replacement(TextStyle style) {
        Font font = bundledFont(file(TextStyle.Typeface.SANS, style.bold()));
        GlyphRun box =
                GlyphRun.of(Character.toString(font.canDisplay(REPLACEMENT) ? REPLACEMENT : '?'), font, "", false);
        box.glyphs().setGlyphPosition(1, new Point2D.Float(EM, 0));
        return box;
    }

    /** The bundled font file that has a character, preferably that of the style's typeface, or an empty string. */
    private static String bundledFile(int character, TextStyle style) {
        String own = file(style.typeface(), style.bold());
        if (bundledFont(own).canDisplay(character)) {
            return own;
        }
        String sans = file(TextStyle.Typeface.SANS, style.bold());
        return bundledFont(sans).canDisplay(character) ? sans : "";
    }

    private static String file(TextStyle.Typeface typeface, boolean bold) {
        return switch (typeface) {
            case SANS -> bold ? "fonts/Inter-SemiBold.ttf" : "fonts/Inter-Regular.ttf";
            case SERIF -> bold ? "fonts/CharisSIL-Bold.ttf" : "fonts/CharisSIL-Regular.ttf";
            case MONOSPACED -> "fonts/NotoSansMono-Regular.ttf";
        };
    }

    private static Font bundledFont(String file) {
        return BUNDLED_FONTS.computeIfAbsent(file, unused -> {
            try {
                return Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(Assets.bytes(file)))
                        .deriveFont(EM);
            } catch (FontFormatException | IOException e) {
                // Font.createFont needs a temporary file. If none can be written, use the system's font.
                return new Font(
                        file.contains("Mono") ? Font.MONOSPACED : Font.SANS_SERIF,
                        file.contains("Bold") ? Font.BOLD : Font.PLAIN,
                        (int) EM);
            }
        });
    }

    private Optional<Font> systemFont(int character) {
        return systemFonts.computeIfAbsent(
                character,
                unused -> SystemFonts.ALL.stream()
                        .filter(font -> font.canDisplay(character))
                        .findFirst());
    }

    /** The installed fonts in order of preference. They are loaded lazily, when the bundled font lacks a character. */
    private static final class SystemFonts {
        static final List<Font> ALL = Stream.of(
                        GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT))
                .filter(family -> !family.contains("Emoji"))
                .sorted(Comparator.comparingInt(CjkFontFamilies::rank))
                .map(family -> new Font(family, Font.PLAIN, (int) EM))
                .toList();
    }
}
