package boardbench.app.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what release 1.1.0 stored about an open file. */
final class RememberedFileMigration {
    /** That release stored the index of the side page. These are the ids of its pages, in order. */
    private static final Map<String, List<String>> PAGES = Map.of(
            "match3", List.of("matches", "level", "code", "answer"),
            "latin", List.of("steps", "code", "answer"),
            "tromino", List.of("code", "steps", "analysis", "answer"),
            "go", List.of("game", "code", "answer"));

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
        if (!values.containsKey("mode") && "code".equals(values.get("page")) && !"0".equals(stored.get("page"))) {
            // The Code page has become a mode. As the first page, it was shown without having been chosen.
            values.put("mode", "code");
        }
        return values;
    }
}
