package boardbench.app.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what release 1.1.0 stored about an open file. */
final class RememberedFileMigration {
    /** That release stored the index of the side page. These are the ids of its pages, in order. */
    private static final Map<String, List<String>> PAGES = Map.of(
            "match3", List.of("matches", "level", "code", "judge"),
            "latin", List.of("steps", "code", "judge"),
            "tromino", List.of("code", "steps", "analysis", "judge"),
            "go", List.of("game", "code", "judge"));

    private RememberedFileMigration() {}

    static Map<String, String> upgrade(Map<String, String> stored) {
        Map<String, String> values = new HashMap<>();
        // That release stored an option under its message key, which ended with the option's id.
        stored.forEach((key, value) -> values.put(
                key.replaceFirst("^(view|format)\\..*\\.", "$1.").replaceFirst("^variation$", "selection.variation"),
                value));
        List<String> pages = PAGES.getOrDefault(stored.getOrDefault("puzzle", ""), List.of());
        for (int i = 0; i < pages.size(); i++) {
            values.replace("page", Integer.toString(i), pages.get(i));
        }
        return values;
    }
}
