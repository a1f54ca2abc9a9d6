package boardbench.puzzle;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An immutable map from {@link Option} keys to chosen values. An option that is not in the map has its default. */
public record OptionValues(Map<String, String> values) {
    public static final OptionValues DEFAULTS = new OptionValues(Map.of());

    /** Whether the option was set explicitly, even if to its default value. */
    public boolean has(Option option) {
        return values.containsKey(option.key());
    }

    public String get(Option option) {
        return values.getOrDefault(option.key(), option.defaultValue());
    }

    public boolean is(Option option, String value) {
        return get(option).equals(value);
    }

    public boolean isOn(Option.Flag flag) {
        return is(flag, Option.Flag.ON);
    }

    /** The value of an option whose values are numbers. */
    public int number(Option option) {
        return Integer.parseInt(get(option));
    }

    /** The enum constant whose name matches the option's value. */
    public <E extends Enum<E>> E constant(Option.Choice option, Class<E> type) {
        return Enum.valueOf(type, get(option).toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    public Optional<IntRange> range(Option.Ranges option) {
        return IntRange.parse(get(option));
    }

    public Optional<List<IntRange>> ranges(Option.Ranges option) {
        return IntRange.parseAll(get(option));
    }

    /** Returns a copy with one option set. The value must be normalised, as {@link Option#parse} returns it. */
    public OptionValues with(Option option, String value) {
        return overriddenBy(new OptionValues(Map.of(option.key(), value)));
    }

    public OptionValues with(Option option, int number) {
        return with(option, Integer.toString(number));
    }

    public OptionValues with(Option.Flag flag, boolean on) {
        return with(flag, on ? Option.Flag.ON : Option.Flag.OFF);
    }

    public OptionValues without(Option option) {
        Map<String, String> next = new HashMap<>(values);
        next.remove(option.key());
        return new OptionValues(Map.copyOf(next));
    }

    /** Merges two sets of values. Where both set an option, {@code overrides} wins. */
    public OptionValues overriddenBy(OptionValues overrides) {
        Map<String, String> next = new HashMap<>(values);
        next.putAll(overrides.values);
        return new OptionValues(Map.copyOf(next));
    }
}
