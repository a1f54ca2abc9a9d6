package boardbench.puzzle.code;

import boardbench.option.Option;
import java.util.List;

/** A language in which an algorithm can be listed. */
public enum CodeLanguage {
    PSEUDOCODE("txt"),
    CPP("cpp"),
    JAVA("java"),
    PYTHON("py");

    /** The view option that chooses the language. */
    public static final Option<CodeLanguage> OPTION =
            Option.choice("listing", "code.option.listing", List.of(PYTHON, PSEUDOCODE, CPP, JAVA));

    private final String extension;

    CodeLanguage(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }
}
