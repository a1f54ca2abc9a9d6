package boardbench.process.build;

import boardbench.process.ProcessResult;
import boardbench.process.SourceLanguage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A source or a header, with views of its text for recognising what it declares and uses.
 *
 * @param code the text without its comments
 * @param bareCode the code with its string literals emptied
 */
record SourceFile(Path path, SourceLanguage language, String text, String code, String bareCode) {
    private static final int MAX_BYTES = 16 << 20;
    private static final Pattern HEADER = Pattern.compile("(?s).*\\.(?:h|hh|hpp|hxx|inc|inl|ipp|tpp)");
    private static final String STRING = "(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')";
    private static final Pattern C_TOKEN = Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)|//[^\\n]*|" + STRING);
    private static final Pattern PYTHON_TOKEN = Pattern.compile("(?s)\"\"\".*?\"\"\"|'''.*?'''|#[^\\n]*|" + STRING);

    /** The language of a source, or C++ for a header. */
    static Optional<SourceLanguage> languageOf(Path path) {
        return HEADER.matcher(path.toString().toLowerCase(Locale.ROOT)).matches()
                ? Optional.of(SourceLanguage.CPP)
                : SourceLanguage.of(path);
    }

    static SourceFile read(Path path) throws IOException {
        SourceLanguage language = languageOf(path).orElseThrow();
        String text;
        try (InputStream stream = Files.newInputStream(path)) {
            text = ProcessResult.decodeOutput(stream.readNBytes(MAX_BYTES));
        }
        Matcher tokens = (language == SourceLanguage.PYTHON ? PYTHON_TOKEN : C_TOKEN).matcher(text);
        return new SourceFile(
                path,
                language,
                text,
                tokens.replaceAll(token -> token.group(1) == null ? " " : "$1"),
                tokens.replaceAll(token -> token.group(1) == null ? " " : "\"\""));
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    boolean isHeader() {
        return SourceLanguage.of(path).isEmpty();
    }

    /** Whether the code has a match outside its comments and strings. */
    boolean has(Pattern pattern) {
        return pattern.matcher(bareCode).find();
    }

    /** The first group of each match outside the comments and strings. */
    Stream<String> findAll(Pattern pattern) {
        return pattern.matcher(bareCode).results().map(found -> found.group(1));
    }

    /** How many folders, from the root on, this file shares with another. */
    int sharedDepth(SourceFile other) {
        int depth = 0;
        while (depth < Math.min(path.getNameCount(), other.path.getNameCount()) - 1
                && path.getName(depth).equals(other.path.getName(depth))) {
            depth++;
        }
        return depth;
    }
}
