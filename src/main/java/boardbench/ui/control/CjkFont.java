package boardbench.ui.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.draw.CjkFontFamilies;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.text.Font;

/**
 * The system's font for Chinese, Japanese and Korean. JavaFX does not fall back to some of them, so they have to be named.
 * Listing the system's fonts is slow, and is done only once such text turns up.
 */
public final class CjkFont {
    private static final Pattern NEEDED = Pattern.compile("[\\u1100-\\u11FF\\u2E80-\\uD7FF\\uF900-\\uFFEF]");

    private CjkFont() {}

    private static final class Installed {
        static final Optional<String> FAMILY = first(CjkFontFamilies.PREFERRED);

        /** In a Chinese locale, the generic name can stand for a font whose digits and spaces differ in width. */
        static final String FIXED_WIDTH = first(
                        List.of("DejaVu Sans Mono", "Consolas", "Menlo", "Liberation Mono", "Noto Sans Mono"))
                .orElse("Monospaced");

        static final Optional<String> STYLESHEET = FAMILY.map(
                        family -> "* { -fx-font-family: \"" + family + "\" !important; }"
                                + ".heading, .headline { -fx-font-weight: bold !important; }"
                                + ".answer, .answer * { -fx-font-family: \"" + FIXED_WIDTH + "\" !important; }")
                .map(css -> "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(UTF_8)));

        private static Optional<String> first(List<String> families) {
            return families.stream().filter(Font.getFamilies()::contains).findFirst();
        }
    }

    /** The family to set a text in, if it needs one and the system has one. */
    static Optional<String> familyFor(String text) {
        return NEEDED.matcher(text).find() ? Installed.FAMILY : Optional.empty();
    }

    /** Adds the font to some stylesheets if a text that they style needs it. */
    public static void addIfNeeded(List<String> stylesheets, String text) {
        if (NEEDED.matcher(text).find()) {
            Installed.STYLESHEET.filter(sheet -> !stylesheets.contains(sheet)).ifPresent(stylesheets::add);
        }
    }
}
