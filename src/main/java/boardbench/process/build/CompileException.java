package boardbench.process.build;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A source file does not compile. */
public final class CompileException extends Exception {
    private static final long serialVersionUID = 1;
    private static final int MAX_LINES = 60;
    private static final Pattern ERROR =
            Pattern.compile("\\berror: (?!ld returned)|undefined reference|multiple definition|^\\w*Error: |^Sorry: ");

    private final String printed;

    CompileException(String printed) {
        super(printed);
        this.printed = printed;
    }

    /** What the compiler printed, without the warnings before its first error. */
    public String diagnostics() {
        List<String> before =
                printed.lines().takeWhile(ERROR.asPredicate().negate()).toList();
        boolean skipsWarnings = errorCount() > 0 && before.stream().anyMatch(line -> line.contains("warning: "));
        return printed.lines()
                .skip(skipsWarnings ? before.size() : 0)
                .limit(MAX_LINES)
                .collect(Collectors.joining("\n"));
    }

    /** The line that states the first error. */
    public String firstError() {
        return printed.lines()
                .filter(ERROR.asPredicate())
                .findFirst()
                .or(() -> printed.strip().lines().findFirst())
                .orElse("")
                .strip();
    }

    long errorCount() {
        return printed.lines().filter(ERROR.asPredicate()).count();
    }
}
