package boardbench.i18n;

import java.util.List;

/**
 * A message for the user that has not been translated yet; {@link Messages#format} turns it into text. The first part
 * of the key names the package whose {@code messages.properties} defines it. Each argument is a string, a number,
 * another message or a list of these.
 */
public record Message(String key, List<Object> arguments) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Text that is the same in every language, such as a name. */
    public static Message verbatim(Object text) {
        return of("core.verbatim", text);
    }
}
