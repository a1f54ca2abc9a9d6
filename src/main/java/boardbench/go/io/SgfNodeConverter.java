package boardbench.go.io;

import boardbench.core.Size;
import boardbench.go.model.SgfPoints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Converts the properties of one node from older or looser SGF to FF[4]. Values are escaped, as in the file. */
final class SgfNodeConverter {
    private static final Set<String> SETUP = Set.of("AB", "AW", "AE", "PL");

    /** A figure starts with its setup, so these properties stay with the setup when it is separated from a move. */
    private static final Set<String> FIGURE = Set.of("FG", "VW", "PM");

    /** The properties that describe a move, and that follow it out of the root. */
    private static final Set<String> ABOUT_MOVE = Set.of(
            "C", "N", "KO", "MN", "BM", "DO", "IT", "TE", "BL", "WL", "OB", "OW", "DM", "GB", "GW", "HO", "UC", "V",
            "SBKV", "AR", "LN", "LB", "CR", "MA", "SL", "SQ", "TR", "TB", "TW");

    private SgfNodeConverter() {}

    /** Converts a node's properties in place. {@code oldFormat} is true for a game that does not declare FF[4]. */
    static void convert(Map<String, List<String>> node, Size size, boolean oldFormat) {
        List<String> letters = node.remove("L");
        for (int i = 0; letters != null && i < letters.size(); i++) {
            String letter = String.valueOf((char) ('a' + i % 26)).repeat(1 + i / 26);
            node.computeIfAbsent("LB", id -> new ArrayList<>())
                    .add(letters.get(i).strip() + ":" + letter);
        }
        List<String> crosses = node.remove("M");
        if (crosses != null) {
            node.computeIfAbsent("MA", id -> new ArrayList<>()).addAll(crosses);
        }
        node.replaceAll((id, values) -> convert(id, values, size, oldFormat));
        node.values().removeIf(List::isEmpty);
    }

    private static List<String> convert(String id, List<String> values, Size size, boolean oldFormat) {
        return switch (id) {
            case "AB", "AW", "AE", "CR", "MA", "SL", "SQ", "TR", "AR", "LN" ->
                values.stream()
                        .filter(value -> !value.isBlank())
                        .map(value -> points(value, size))
                        .distinct()
                        .toList();
            case "LB" ->
                values.stream()
                        .filter(value -> !value.isBlank())
                        .map(value -> {
                            int colon = value.indexOf(':');
                            return colon < 0 ? value : points(value.substring(0, colon), size) + value.substring(colon);
                        })
                        .toList();
            case "VW" ->
                oldFormat && values.size() == 2 && values.stream().allMatch(value -> value.length() == 2)
                        ? List.of(points(values.get(0) + ":" + values.get(1), size))
                        : values;
            case "PL" ->
                List.of(values.get(0)
                        .strip()
                        .replaceFirst("(?i)^(?:1|b|black)$", "B")
                        .replaceFirst("(?i)^(?:2|w|white)$", "W"));
            case "C", "GC" -> values.size() == 1 ? values : List.of(String.join("\n", values));
            default -> values;
        };
    }

    /** Converts a point, or two points with a colon, that may be written as in a book. A pair of equal points is one. */
    private static String points(String value, Size size) {
        return Stream.of(value.strip().split(":", -1))
                .map(point -> point.length() == 2 && SgfScanner.isLetter(point.charAt(1))
                        ? point
                        : SgfPoints.parsePrinted(point, size)
                                .map(SgfPoints::format)
                                .orElse(point))
                .distinct()
                .collect(Collectors.joining(":"));
    }

    /**
     * Removes and returns the properties that FF[4] keeps in a node before the move: setup, and in a root everything
     * that does not describe the move.
     */
    static Map<String, List<String>> takeBeforeMove(Map<String, List<String>> node, boolean root) {
        if (!root && Collections.disjoint(SETUP, node.keySet())) {
            return Map.of();
        }
        Map<String, List<String>> before = new LinkedHashMap<>(node);
        before.keySet().removeIf(id -> root ? ABOUT_MOVE.contains(id) : !SETUP.contains(id) && !FIGURE.contains(id));
        node.keySet().removeAll(before.keySet());
        return before;
    }

    /** Renames a root's title, date and komi as Korean servers and the Nihon Ki-in write them. */
    static void convertRoot(Map<String, List<String>> root) {
        // In FF[4], TE[1] and TE[2] mark a tesuji, and KO[] marks an illegal move that is intended.
        renameIfSet(root, "KO", "KM");
        renameIfSet(root, "RD", "DT");
        if (!firstValue(root, "TE").matches("[12]")) {
            renameIfSet(root, "TE", "EV");
        }
    }

    /** Renames a property that is not blank, unless the new name already has a value. */
    private static void renameIfSet(Map<String, List<String>> node, String oldId, String newId) {
        String value = firstValue(node, oldId);
        if (!value.isBlank() && firstValue(node, newId).isBlank()) {
            node.put(newId, List.of(value));
            node.remove(oldId);
        }
    }

    private static String firstValue(Map<String, List<String>> node, String id) {
        return node.getOrDefault(id, List.of("")).get(0);
    }
}
