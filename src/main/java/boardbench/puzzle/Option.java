package boardbench.puzzle;

import boardbench.i18n.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A choice that is declared as data, so that the command line and the window can offer it without knowing the puzzle.
 * Its key is the message key of its title, and ends in its name.
 */
public sealed interface Option {

    String key();

    /** The value that holds until another is chosen. */
    String defaultValue();

    /** The value that a user means by {@code text}, if it is one. */
    Optional<String> parse(String text);

    /** What a value looks like, as in "expected ...". */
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
     * A {@link IntRange}, written {@code FIRST-LAST}; empty for none.
     *
     * @param multiple whether more may follow, after commas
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
