package boardbench.puzzle;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Facts about a board: as keys and values for programs, and as a few lines for people. */
public final class Analysis {
    private final Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    private final List<Message> report = new ArrayList<>();

    /** Adds a fact: text, a number, a truth value, a {@link Cell}, a {@link Message}, an analysis, or a list of these. */
    public Analysis with(String key, @Nullable Object value) {
        facts.put(key, value);
        return this;
    }

    public Analysis addLine(String key, Object... arguments) {
        return addLine(Message.of(key, arguments));
    }

    public Analysis addLine(Message line) {
        report.add(line);
        return this;
    }

    public Map<String, @Nullable Object> facts() {
        return Collections.unmodifiableMap(facts);
    }

    public List<Message> report() {
        return Collections.unmodifiableList(report);
    }
}
