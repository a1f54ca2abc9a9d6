package boardbench.export.format;

import boardbench.i18n.Message;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the user which font to install for characters that no font on this system can display. */
final class MissingFontAdvice {
    private static final int MAX_EXAMPLES = 5;
    private static final int FIRST_EMOJI = 0x1F000;
    private static final int LAST_EMOJI = 0x1FAFF;

    private record FontPackage(String family, String debianPackage) {}

    private MissingFontAdvice() {}

    /** One warning for each font that is needed. */
    static List<Message> of(Collection<Integer> characters) {
        Map<Optional<FontPackage>, List<Integer>> byFont = characters.stream()
                .collect(Collectors.groupingBy(MissingFontAdvice::fontFor, LinkedHashMap::new, Collectors.toList()));
        return byFont.entrySet().stream()
                .map(entry -> warning(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Message warning(Optional<FontPackage> font, List<Integer> characters) {
        Stream<Integer> examples = characters.stream().limit(MAX_EXAMPLES);
        if (font.isEmpty()) {
            return Message.of(
                    "export.noFont.undefined",
                    examples.map(character -> "U+%04X".formatted(character)).toList());
        }
        return Message.of(
                "export.noFont",
                examples.map(Character::toString).collect(Collectors.joining()),
                font.get().family(),
                font.get().debianPackage());
    }

    /** Returns empty for a private-use or unassigned code point, which no standard font has. */
    private static Optional<FontPackage> fontFor(int character) {
        if (character >= FIRST_EMOJI && character <= LAST_EMOJI) {
            // Colour emoji fonts have no outlines to draw.
            return Optional.of(new FontPackage("Symbola", "fonts-symbola"));
        }
        Character.UnicodeScript script = Character.UnicodeScript.of(character);
        FontPackage cjk = new FontPackage("Noto Sans CJK", "fonts-noto-cjk");
        return switch (script) {
            case UNKNOWN -> Optional.empty();
            case HAN, HIRAGANA, KATAKANA, HANGUL, BOPOMOFO -> Optional.of(cjk);
            case COMMON, INHERITED -> Optional.of(isCjkPunctuation(character) ? cjk : notoCore("Noto Sans Symbols"));
            case LATIN, GREEK, CYRILLIC -> Optional.of(isCjkPunctuation(character) ? cjk : notoCore("Noto Sans"));
            default -> Optional.of(notoCore("Noto Sans " + titleCase(script.name())));
        };
    }

    /** Whether the character is in the blocks of CJK symbols or of full-width forms. */
    private static boolean isCjkPunctuation(int character) {
        return (character >= 0x3000 && character <= 0x33FF) || (character >= 0xFF00 && character <= 0xFFEF);
    }

    private static FontPackage notoCore(String family) {
        return new FontPackage(family, "fonts-noto-core");
    }

    private static String titleCase(String constant) {
        return Stream.of(constant.split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }
}
