package boardbench.puzzle;

import boardbench.i18n.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The declaration of an option. Options are data, so the command line and the window can offer them without knowing the
 * puzzle. {@link #key} is the message key of the option's title, and its last part is the option's name.
 */
public sealed interface Option {

    String key();

    /** The value that is used if the user does not choose one. */
    String defaultValue();

    /** Converts user input to a normalised value, or returns empty if it is not valid for this option. */
    Optional<String> parse(String text);

    /** Describes the valid values, for error messages. */
    Message expected();

    /** The name on the command line and in files. */
    default String name() {
        return key().substring(key().lastIndexOf('.') + 1);
    }

    default Message title() {
        return Message.of(key());
    }

    default Message help() {
        return Message.of(key() + ".help");
    }

    static Choice choice(String key, String... values) {
        return new Choice(key, List.of(values), values[0]);
    }

    /** One of a few words or numbers. */
    record Choice(String key, List<String> values, String defaultValue) implements Option {
        @Override
        public Optional<String> parse(String text) {
            return values.stream().filter(text::equalsIgnoreCase).findFirst();
        }

        @Override
        public Message expected() {
            return Message.of("core.read.oneOf", values);
        }

        public Message title(String value) {
            return Character.isLowerCase(value.charAt(0)) ? Message.of(key + "." + value) : Message.verbatim(value);
        }
    }

    /** On or off. */
    record Flag(String key, boolean onByDefault) implements Option {
        public static final String ON = "on";
        public static final String OFF = "off";

        @Override
        public String defaultValue() {
            return onByDefault ? ON : OFF;
        }

        @Override
        public Optional<String> parse(String text) {
            return Optional.of(text).filter(List.of(ON, OFF)::contains);
        }

        @Override
        public Message expected() {
            return Message.of("core.read.oneOf", List.of(ON, OFF));
        }
    }

    /** A whole number in a range. */
    record Int(String key, int min, int max, int defaultNumber) implements Option {
        @Override
        public String defaultValue() {
            return Integer.toString(defaultNumber);
        }

        @Override
        public Optional<String> parse(String text) {
            return Optional.of(text)
                    .filter(digits -> digits.matches("-?\\d{1,18}"))
                    .map(Long::valueOf)
                    .filter(number -> number >= min && number <= max)
                    .map(String::valueOf);
        }

        @Override
        public Message expected() {
            return Message.of("core.read.range", Message.of("puzzle.expected.number"), min, max);
        }
    }

    /**
     * An {@link IntRange}, written {@code FIRST-LAST}. An empty string means no range.
     *
     * @param multiple whether a comma-separated list of ranges is allowed
     */
    record Ranges(String key, boolean multiple) implements Option {
        @Override
        public String defaultValue() {
            return "";
        }

        @Override
        public Optional<String> parse(String text) {
            return text.isEmpty()
                    ? Optional.of(text)
                    : IntRange.parseAll(text)
                            .filter(ranges -> multiple || ranges.size() == 1)
                            .map(ranges ->
                                    ranges.stream().map(IntRange::toString).collect(Collectors.joining(",")));
        }

        @Override
        public Message expected() {
            return Message.of(multiple ? "puzzle.expected.spans" : "puzzle.expected.span");
        }
    }

    /** Any text. */
    record Text(String key) implements Option {
        @Override
        public String defaultValue() {
            return "";
        }

        @Override
        public Optional<String> parse(String text) {
            return Optional.of(text);
        }

        @Override
        public Message expected() {
            return title();
        }
    }
}
