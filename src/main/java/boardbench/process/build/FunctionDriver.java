package boardbench.process.build;

import boardbench.process.SourceLanguage;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The main program for a solution that is only a function from a grid to a grid: it reads a nested list, calls the function
 * and prints the result.
 */
final class FunctionDriver {
    private static final Pattern READS_INPUT =
            Pattern.compile("\\bcin\\s*>>|\\b(?:scanf|getline|input)\\s*\\(|System\\.in\\b|\\bstdin\\b");
    private static final Pattern CLASS = Pattern.compile("\\b(?:class|struct)\\s+(\\w+)");
    private static final Pattern SOLUTION_CLASS = Pattern.compile("\\bclass\\s+Solution");

    private FunctionDriver() {}

    private static String signature(SourceLanguage language) {
        return switch (language) {
            case C, CPP -> ">\\s*>\\s+(\\w+)\\s*\\(\\s*(?:std::)?vector[^,()]*\\)";
            case JAVA -> "int\\s*\\[]\\s*\\[]\\s+(\\w+)\\s*\\(\\s*int\\s*\\[][^,()]*\\)";
            case PYTHON -> "def\\s+([a-z]\\w*)\\s*\\(\\s*self\\s*,[^,()]*\\)";
        };
    }

    static boolean hasGridFunction(SourceFile source) {
        return source.has(Pattern.compile(signature(source.language())));
    }

    /** Whether a source has the form in which judges ask for a function. */
    static boolean isSolution(SourceFile source) {
        return source.has(SOLUTION_CLASS) && hasGridFunction(source);
    }

    /** The driver's source, if the first of the sources has such a function and none of them reads input. */
    static Optional<String> forSources(List<SourceFile> sources, String usualName) throws IOException {
        SourceFile source = sources.get(0);
        SourceLanguage language = source.language();
        Optional<String> method = source.bareCode().contains(usualName)
                ? Optional.of(usualName)
                : source.findAll(Pattern.compile("(?s)" + SOLUTION_CLASS + ".*?" + signature(language)))
                        .findFirst();
        Optional<String> owner = source.findAll(CLASS).min(Comparator.comparing(name -> !name.startsWith("Solution")));
        boolean isFreeFunction = owner.isEmpty() && language == SourceLanguage.CPP;
        if (method.isEmpty()
                || (owner.isEmpty() && !isFreeFunction)
                || language == SourceLanguage.C
                || sources.stream().anyMatch(each -> each.has(READS_INPUT))) {
            return Optional.empty();
        }
        return Optional.of(BuildFolder.resource("driver-" + language.name().toLowerCase(Locale.ROOT) + ".txt")
                .replace(isFreeFunction ? "$CLASS()." : "$CLASS", owner.orElse(""))
                .replace("$METHOD", method.get()));
    }
}
