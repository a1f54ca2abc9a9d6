package boardbench.option;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The values that were chosen for some {@link Option}s. The others have their defaults.
 *
 * @param texts the values as they are stored, by the options' ids. A text that its option refuses counts as not chosen
 */
public record OptionValues(Map<String, String> texts) {
    public static final OptionValues DEFAULTS = new OptionValues(Map.of());

    /** Sets one option. Throws if it does not allow the value. */
    public static <T> OptionValues of(Option<T> option, T value) {
        String text = option.type().format(value);
        if (option.type().parse(text).isEmpty()) {
            throw new IllegalArgumentException(option.id() + "=" + text);
        }
        return new OptionValues(Map.of(option.id(), text));
    }

    /** Whether the option was set explicitly, even if to its default value. */
    public boolean has(Option<?> option) {
        return find(option).isPresent();
    }

    public <T> T get(Option<T> option) {
        return find(option).orElse(option.defaultValue());
    }

    private <T> Optional<T> find(Option<T> option) {
        String text = texts.get(option.id());
        return text == null ? Optional.empty() : option.type().parse(text);
    }

    public <T> boolean is(Option<T> option, T value) {
        return get(option).equals(value);
    }

    public boolean isDefault(Option<?> option) {
        return get(option).equals(option.defaultValue());
    }

    /** The option's value as a user would write it. */
    public <T> String text(Option<T> option) {
        return option.type().format(get(option));
    }

    public <T> OptionValues with(Option<T> option, T value) {
        return overriddenBy(of(option, value));
    }

    public OptionValues without(Option<?>... options) {
        Map<String, String> next = new HashMap<>(texts);
        Stream.of(options).map(Option::id).forEach(next::remove);
        return new OptionValues(Map.copyOf(next));
    }

    /** The values that were chosen for some options, and no others. */
    public OptionValues only(List<Option<?>> options) {
        return new OptionValues(
                options.stream().filter(this::has).collect(Collectors.toUnmodifiableMap(Option::id, this::text)));
    }

    /** Merges two sets of values. Where both set an option, {@code overrides} wins. */
    public OptionValues overriddenBy(OptionValues overrides) {
        Map<String, String> next = new HashMap<>(texts);
        next.putAll(overrides.texts);
        return new OptionValues(Map.copyOf(next));
    }
}
