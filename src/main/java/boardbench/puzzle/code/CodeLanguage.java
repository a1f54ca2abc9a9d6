package boardbench.puzzle.code;

import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import java.util.Locale;

/** A language in which an algorithm can be listed. */
public enum CodeLanguage {
    PSEUDOCODE("txt"),
    CPP("cpp"),
    JAVA("java"),
    PYTHON("py");

    /** The view option that chooses the language. */
    public static final Option.Choice OPTION =
            Option.choice("code.option.listing", "python", "pseudocode", "cpp", "java");

    private final String extension;

    CodeLanguage(String extension) {
        this.extension = extension;
    }

    public static CodeLanguage of(OptionValues view) {
        return view.constant(OPTION, CodeLanguage.class);
    }

    /** The value of {@link #OPTION} that chooses this language. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String extension() {
        return extension;
    }
}
