package boardbench.puzzle;

import java.util.List;

/**
 * A choice that a puzzle offers, as data, so that the fronts can offer it without knowing the puzzle.
 *
 * @param values what can be chosen, the default first
 */
public record Option(String name, List<String> values) {
    public static Option of(String name, String... values) {
        return new Option(name, List.of(values));
    }
}
