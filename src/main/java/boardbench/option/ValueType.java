package boardbench.option;

import boardbench.i18n.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** How the values of an {@link Option} are read and written. */
public interface ValueType<T> {
    /** The value that a text stands for, or empty if the text is not valid. */
    Optional<T> parse(String text);

    default String format(T value) {
        return value.toString();
    }

    /** Describes the valid texts, for error messages. */
    Message expected();

    /** One of a few values, each with its text. */
    record Choice<T>(List<T> values, List<String> texts) implements ValueType<T> {
        @Override
        public Optional<T> parse(String text) {
            for (int i = 0; i < texts.size(); i++) {
                if (texts.get(i).equalsIgnoreCase(text)) {
                    return Optional.of(values.get(i));
                }
            }
            return Optional.empty();
        }

        @Override
        public String format(T value) {
            return texts.get(values.indexOf(value));
        }

        @Override
        public Message expected() {
            return Message.of("core.read.oneOf", texts);
        }
    }

    /** A whole number in a range. */
    record Int(int min, int max) implements ValueType<Integer> {
        @Override
        public Optional<Integer> parse(String text) {
            long number = text.matches("-?\\d{1,18}") ? Long.parseLong(text) : Long.MAX_VALUE;
            return number >= min && number <= max ? Optional.of((int) number) : Optional.empty();
        }

        @Override
        public Message expected() {
            return Message.of("core.read.range", Message.of("core.expected.number"), min, max);
        }
    }

    /** Any text. */
    record Text(Message expected) implements ValueType<String> {
        @Override
        public Optional<String> parse(String text) {
            return Optional.of(text);
        }
    }

    /** Ranges, each written {@code FIRST-LAST}. Unless {@code multiple}, there is at most one. */
    record Ranges(boolean multiple) implements ValueType<List<IntRange>> {
        @Override
        public Optional<List<IntRange>> parse(String text) {
            return text.isEmpty()
                    ? Optional.of(List.of())
                    : IntRange.parseAll(text).filter(ranges -> multiple || ranges.size() == 1);
        }

        @Override
        public String format(List<IntRange> ranges) {
            return ranges.stream().map(IntRange::toString).collect(Collectors.joining(","));
        }

        @Override
        public Message expected() {
            return Message.of(multiple ? "core.expected.spans" : "core.expected.span");
        }
    }
}
