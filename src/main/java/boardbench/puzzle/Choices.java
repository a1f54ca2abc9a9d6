package boardbench.puzzle;

import java.util.HashMap;
import java.util.Map;

/** The values chosen for some {@link Option}s, by name. The others have their defaults. */
public record Choices(Map<String, String> values) {
    public static final Choices DEFAULTS = new Choices(Map.of());

    public String get(Option option) {
        return values.getOrDefault(option.name(), option.values().get(0));
    }

    public boolean is(Option option, String value) {
        return get(option).equals(value);
    }

    public Choices with(Option option, String value) {
        if (!option.values().contains(value)) {
            throw new IllegalArgumentException(value + " is no value of " + option.name());
        }
        Map<String, String> next = new HashMap<>(values);
        next.put(option.name(), value);
        return new Choices(Map.copyOf(next));
    }
}
