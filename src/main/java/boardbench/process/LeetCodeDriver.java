package boardbench.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The main program for a LeetCode solution: it reads a nested list, calls the solution's method and prints the result. */
final class LeetCodeDriver {
    private static final Pattern READS_INPUT =
            Pattern.compile("\\bcin\\s*>>|\\b(?:scanf|getline|input)\\s*\\(|System\\.in\\b|\\bstdin\\b");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|\"\"\".*?\"\"\"|(?://|#)[^\\n]*");

    private LeetCodeDriver() {}

    /** The driver's source, if {@code source} has a method from a board to a board and reads no input itself. */
    static Optional<String> forSource(String source, SourceLanguage language) throws IOException {
        String code = COMMENT.matcher(source).replaceAll("");
        String signature = switch (language) {
            case C, CPP -> ">\\s*>\\s+(\\w+)\\s*\\(\\s*(?:std::)?vector[^,()]*\\)";
            case JAVA -> "int\\s*\\[]\\s*\\[]\\s+(\\w+)\\s*\\(\\s*int\\s*\\[][^,()]*\\)";
            case PYTHON -> "def\\s+([a-z]\\w*)\\s*\\(\\s*self\\s*,[^,()]*\\)";
        };
        Optional<String> method = code.contains("candyCrush")
                ? Optional.of("candyCrush")
                : Pattern.compile("(?s)class\\s+Solution.*?" + signature)
                        .matcher(code)
                        .results()
                        .map(found -> found.group(1))
                        .findFirst();
        Optional<String> owner = Pattern.compile("\\b(?:class|struct)\\s+(\\w+)")
                .matcher(code)
                .results()
                .map(found -> found.group(1))
                .min(Comparator.comparing(name -> !name.startsWith("Solution")));
        boolean isFreeFunction = owner.isEmpty() && language == SourceLanguage.CPP;
        if (method.isEmpty()
                || (owner.isEmpty() && !isFreeFunction)
                || language == SourceLanguage.C
                || READS_INPUT.matcher(code).find()) {
            return Optional.empty();
        }
        String name = "driver-" + language.name().toLowerCase(Locale.ROOT) + ".txt";
        try (InputStream template = Objects.requireNonNull(LeetCodeDriver.class.getResourceAsStream(name))) {
            return Optional.of(new String(template.readAllBytes(), UTF_8)
                    .replace(isFreeFunction ? "$CLASS()." : "$CLASS", owner.orElse(""))
                    .replace("$METHOD", method.get()));
        }
    }
}
