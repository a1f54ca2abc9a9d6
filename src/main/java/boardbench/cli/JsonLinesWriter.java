package boardbench.cli;

import boardbench.core.Cell;
import boardbench.i18n.Message;
import boardbench.i18n.Messages;
import boardbench.puzzle.Analysis;
import boardbench.text.FieldWriter;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes analyses as JSON, one object per line. */
final class JsonLinesWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    private JsonLinesWriter() {}

    static void write(String file, Analysis analysis, FieldWriter out) throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("file", file);
            writeFacts(analysis, json);
            json.writeEndObject();
        }
        out.field(line.toString()).endLine();
    }

    private static void writeFacts(Analysis analysis, JsonGenerator json) throws IOException {
        for (Map.Entry<String, @Nullable Object> fact : analysis.facts().entrySet()) {
            json.writeFieldName(fact.getKey());
            write(fact.getValue(), json);
        }
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Analysis nested) {
            json.writeStartObject();
            writeFacts(nested, json);
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Cell cell) {
            json.writeArray(new int[] {cell.row(), cell.column()}, 0, 2);
        } else {
            json.writeObject(value instanceof Message message ? Messages.format(message) : value);
        }
    }
}
