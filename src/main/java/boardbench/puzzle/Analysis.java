package boardbench.puzzle;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The result of analysing a board: key-value facts for JSON output, and report lines for text output. */
public final class Analysis {
    private final Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    private final List<Message> report = new ArrayList<>();

    /**
     * Adds a fact. The value is a string, a number, a boolean, a {@link Cell}, a {@link Message}, another analysis, a
     * list of these, or null.
     */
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
