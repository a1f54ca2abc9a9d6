package boardbench.puzzle;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.text.FieldWriter;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes facts as JSON, one object per line. The values are of the kinds that an {@link Analysis} holds.
 *
 * @param formatter puts a message into the user's language
 */
public record JsonLinesWriter(Function<Message, String> formatter) {
    private static final JsonFactory FACTORY = new JsonFactory();

    public void write(String file, Analysis analysis, FieldWriter out) throws IOException {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>(Map.of("file", file));
        facts.putAll(analysis.facts());
        out.field(toLine(facts)).endLine();
    }

    public String toLine(Map<String, ?> facts) throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(line)) {
            writeObject(facts, json);
        }
        return line.toString();
    }

    private void writeObject(Map<String, ?> facts, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, ?> fact : facts.entrySet()) {
            json.writeFieldName(fact.getKey());
            write(fact.getValue(), json);
        }
        json.writeEndObject();
    }

    private void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Analysis nested) {
            writeObject(nested.facts(), json);
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Cell cell) {
            json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
        } else {
            json.writeObject(value instanceof Message message ? formatter.apply(message) : value);
        }
    }
}
