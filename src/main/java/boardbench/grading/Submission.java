package boardbench.grading;

import boardbench.i18n.Message;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A tested program's name and result: one row of a class's table. */
public record Submission<B>(String file, TestReport<B> report) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final List<String> COLUMNS = List.of("file", "verdict", "convention", "message", "largest", "input");

    /** The values by key, without those that do not apply. {@code formatter} puts a message into the user's language. */
    private Map<String, Object> fields(Function<Message, String> formatter) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", file);
        fields.put("verdict", report.outcome().id());
        fields.put("convention", formatter.apply(report.conventionText()));
        String message = Stream.concat(Stream.of(report.summary()), report.details().stream())
                .map(formatter)
                .collect(Collectors.joining(" "));
        fields.put("message", (message + "\n" + report.diagnostics()).strip());
        TestCaseResult<B> failure = report.failure();
        if (report.outcome() == TestReport.Outcome.LIMITED) {
            fields.put("largest", report.largest());
        } else if (report.outcome() == TestReport.Outcome.WRONG && failure != null) {
            fields.put("input", failure.inputText());
        }
        return fields;
    }

    /** One JSON object for each submission, each on a line of its own. */
    public static <B> String toJson(List<Submission<B>> submissions, Function<Message, String> formatter)
            throws IOException {
        StringBuilder lines = new StringBuilder();
        for (Submission<B> submission : submissions) {
            lines.append(submission.toJson(formatter)).append('\n');
        }
        return lines.toString();
    }

    /** One JSON object, on one line. */
    public String toJson(Function<Message, String> formatter) throws IOException {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            for (Map.Entry<String, Object> field : fields(formatter).entrySet()) {
                json.writeObjectField(field.getKey(), field.getValue());
            }
            json.writeEndObject();
        }
        return line.toString();
    }

    /** A table with a header row. */
    public static <B> String toCsv(List<Submission<B>> submissions, Function<Message, String> formatter) {
        StringBuilder csv = new StringBuilder(String.join(",", COLUMNS)).append('\n');
        for (Submission<B> submission : submissions) {
            Map<String, Object> fields = submission.fields(formatter);
            csv.append(COLUMNS.stream()
                    .map(column -> cell(fields.getOrDefault(column, "").toString()))
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return csv.toString();
    }

    /** An apostrophe keeps a spreadsheet from running text, such as a file's name, as a formula. */
    private static String cell(String text) {
        String inert = text.matches("(?s)\\s*[-=+@].*") ? "'" + text : text;
        return inert.matches("[\\w./ -]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }
}
