package boardbench.i18n;

import java.util.List;

/**
 * Something to tell the user, not yet in any language. The key's first word names the package whose {@code
 * messages.properties} holds the wording. An argument is text, a number, another message or a list of these.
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
