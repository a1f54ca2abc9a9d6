package boardbench.i18n;

import java.util.List;
import java.util.Locale;

/** The languages into which messages are translated. */
public enum Language {
    ENGLISH(Locale.ROOT, "en", "English"),
    SIMPLIFIED_CHINESE(Locale.SIMPLIFIED_CHINESE, "zh-CN", "简体中文"),
    TRADITIONAL_CHINESE(Locale.TRADITIONAL_CHINESE, "zh-TW", "繁體中文");

    private static volatile Language current = ofSystem();

    private final Locale locale;
    private final String tag;
    private final String nativeName;

    Language(Locale locale, String tag, String nativeName) {
        this.locale = locale;
        this.tag = tag;
        this.nativeName = nativeName;
    }

    public static Language current() {
        return current;
    }

    public static void setCurrent(Language language) {
        current = language;
    }

    /**
     * The user's language. Environment variables take precedence over Java's default locale, because Java ignores a
     * locale that is not installed on the system.
     */
    public static Language ofSystem() {
        for (String variable : List.of("BOARDBENCH_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")) {
            String value = System.getenv(variable);
            if (value != null && !value.isEmpty()) {
                return of(value);
            }
        }
        return of(Locale.getDefault().toString());
    }

    /** The language for a tag or a locale's name, such as {@code zh-TW} or {@code zh_CN.UTF-8}. */
    public static Language of(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (!lower.startsWith("zh")) {
            return ENGLISH;
        }
        boolean traditional =
                lower.contains("hant") || lower.contains("tw") || lower.contains("hk") || lower.contains("mo");
        return traditional && !lower.contains("hans") ? TRADITIONAL_CHINESE : SIMPLIFIED_CHINESE;
    }

    /** The locale of this language's resource bundles. */
    public Locale locale() {
        return locale;
    }

    public String tag() {
        return tag;
    }

    public String nativeName() {
        return nativeName;
    }
}
