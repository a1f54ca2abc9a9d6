package boardbench.process;

import java.util.regex.Pattern;

/**
 * Edits the copy of a source so that it runs outside its author's setup. No edit changes what the program computes, and
 * every line keeps its number for the compiler's messages.
 */
final class SourceAdapter {
    private static final Pattern C_REDIRECTION =
            Pattern.compile("(?:std::|::)?\\bfreopen *\\([^;\\n]*?, *(stdin|stdout) *\\)");
    private static final Pattern JAVA_REDIRECTION =
            Pattern.compile("System\\.setIn\\( *new +(?:java\\.io\\.)?FileInputStream\\( *\"[^\"\\n]*\" *\\) *\\)");
    private static final Pattern PYTHON_REDIRECTION =
            Pattern.compile("(?m)^([ \\t]*)sys\\.std(?:in|out) *= *open\\( *r?[\"'][^()\\n]*\\)");
    private static final Pattern COMMENT_OR_CONDITIONAL = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|# *if.*?# *endif");
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid(\\s+)main(\\s*\\(\\s*(?:void)?\\s*\\)\\s*\\{)");

    /** LeetCode's editor extension submits only the lines between its two markers. */
    private static final Pattern BEFORE_SUBMITTED_CODE = Pattern.compile("(?s)\\A.*?# @lc code=start");

    private SourceAdapter() {}

    /** Whether the source replaces a standard stream with a file, other than in a comment or under {@code #if}. */
    static boolean redirectsStreams(String source, SourceLanguage language) {
        return switch (language) {
            case C, CPP -> C_REDIRECTION.matcher(activeCode(source)).find();
            case JAVA -> JAVA_REDIRECTION.matcher(activeCode(source)).find();
            case PYTHON -> PYTHON_REDIRECTION.matcher(source).find();
        };
    }

    private static String activeCode(String source) {
        return COMMENT_OR_CONDITIONAL.matcher(source).replaceAll("");
    }

    /** A {@code void main} is called from a real one, since a bare {@code return} would leave any value as the exit code. */
    static String adaptNative(String source) {
        String withMain = VOID_MAIN
                .matcher(source)
                .replaceAll("void void_main(void); int main(void) { void_main(); return 0; } void$1void_main$2")
                .replaceAll("\\bvoid(\\s+main\\s*\\()", "int$1");
        return C_REDIRECTION.matcher(withMain).replaceAll("($1)");
    }

    /** The copy loses its package, so the original may be in any folder. */
    static String adaptJava(String source) {
        // The file is still named, in code that never runs, because a catch block may need its checked exception.
        return JAVA_REDIRECTION
                .matcher(source.replaceFirst("(?m)^[ \\t]*package\\s[^;\\n]*;", ""))
                .replaceAll("if (false) $0");
    }

    /** The copy is UTF-8, whatever the original declares. */
    static String adaptPython(String source) {
        String submitted = BEFORE_SUBMITTED_CODE
                .matcher(source.replaceFirst("(?m)^#.*coding[:=].*", ""))
                .replaceFirst(header -> header.group().replaceAll("[^\\n]", ""));
        return PYTHON_REDIRECTION.matcher(submitted).replaceAll("$1pass");
    }
}
