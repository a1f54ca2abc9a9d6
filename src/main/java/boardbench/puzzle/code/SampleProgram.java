package boardbench.puzzle.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.Assets;
import boardbench.i18n.Message;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * A complete program for one algorithm, in every {@link CodeLanguage}. The sources are in {@code assets/code}, and the
 * pseudocode is a message, so that it is translated.
 *
 * @param substitutions the text that replaces each {@code ${key}} in the sources
 */
public record SampleProgram(String name, Map<String, String> substitutions) {
    private static final Map<String, String> SOURCES = new ConcurrentHashMap<>();

    public SampleProgram(String name) {
        this(name, Map.of());
    }

    /** The program in one language. {@code formatter} translates the pseudocode. */
    public CodeListing listing(CodeLanguage language, Function<Message, String> formatter) {
        if (language == CodeLanguage.PSEUDOCODE) {
            return CodeListing.parse(formatter.apply(Message.of("code.pseudocode." + name)));
        }
        String source = SOURCES.computeIfAbsent(
                "code/" + name + "." + language.extension(), file -> new String(Assets.bytes(file), UTF_8));
        for (Map.Entry<String, String> substitution : substitutions.entrySet()) {
            source = source.replace("${" + substitution.getKey() + "}", substitution.getValue());
        }
        return CodeListing.parse(source);
    }
}
