package boardbench.option;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The steps or moves from {@code first} to {@code last}, both included. */
public record IntRange(int first, int last) {
    /** Reads {@code FIRST-LAST} or a single number. */
    private static Optional<IntRange> parse(String text) {
        Matcher ends = Pattern.compile("(\\d{1,9})(?: *[-–] *(\\d{1,9}))?").matcher(text.strip());
        if (!ends.matches()) {
            return Optional.empty();
        }
        int first = Integer.parseInt(ends.group(1));
        int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
        return first <= last ? Optional.of(new IntRange(first, last)) : Optional.empty();
    }

    /** Parses comma-separated ranges. Each range must start after the previous one ends. */
    static Optional<List<IntRange>> parseAll(String text) {
        List<IntRange> all = new ArrayList<>();
        for (String part : text.split("[,，]", -1)) {
            IntRange next = parse(part).orElse(null);
            if (next == null || (!all.isEmpty() && next.first <= all.get(all.size() - 1).last)) {
                return Optional.empty();
            }
            all.add(next);
        }
        return Optional.of(all);
    }

    public int size() {
        return last - first + 1;
    }

    public boolean contains(int number) {
        return number >= first && number <= last;
    }

    @Override
    public String toString() {
        return first == last ? Integer.toString(first) : first + "-" + last;
    }
}
