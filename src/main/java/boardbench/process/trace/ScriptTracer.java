package boardbench.process.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import boardbench.core.BadInputException;
import boardbench.process.Launcher;
import boardbench.process.ProcessResult;
import boardbench.process.Program;
import boardbench.process.RunningProgram;
import boardbench.process.build.DebugBuild;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Reads the events of the tracers for Java and Python, which are programs in those languages. They get the window and
 * the names of the sources in environment variables, and print lines of tab-separated fields:
 *
 * <pre>
 * argument NAME VALUE
 * variable NAME VALUE
 * row      ARRAY INDEX CELL...
 * output   BASE64
 * KIND     FILE LINE DEPTH FUNCTION
 * </pre>
 *
 * The last form completes an event, and begins with the name of a {@link TraceEvent.Kind}.
 */
record ScriptTracer(DebugBuild build, List<String> arguments, int window) implements Tracer {
    private static final int MAX_LINE_BYTES = 4 << 20;
    private static final int MAX_EVENT_BYTES = 16 << 20;

    @Override
    public RunningProgram start(Launcher launcher, Path input, Path errors) throws BadInputException {
        String sources = build.sources().stream()
                .map(source -> source.copy().toString())
                .collect(Collectors.joining(File.pathSeparator));
        Program tracer = build.tracer()
                .withArguments(arguments)
                .withVariable("BOARDBENCH_WINDOW", Integer.toString(window))
                .withVariable("BOARDBENCH_SOURCES", sources);
        return launcher.start(tracer, Redirect.from(input.toFile()), Redirect.PIPE, Redirect.appendTo(errors.toFile()));
    }

    @Override
    public void follow(Process debugger, Path errors, Listener listener) throws IOException {
        try {
            read(debugger.getInputStream(), listener);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            // A tracer that is killed leaves half a line, and a Python program can write to its tracer's stream.
            throw new IOException(e);
        }
    }

    private static void read(InputStream stream, Listener listener) throws IOException {
        List<TraceEvent.Variable> variables = new ArrayList<>();
        List<TraceEvent.Row> rows = new ArrayList<>();
        String output = "";
        int size = 0;
        for (String line = readLine(stream); !line.isEmpty() && size < MAX_EVENT_BYTES; line = readLine(stream)) {
            size += line.length();
            List<String> fields = List.of(line.split("\t", -1));
            switch (fields.get(0)) {
                case "argument", "variable" ->
                    variables.add(new TraceEvent.Variable(fields.get(1), fields.get(2), line.startsWith("argument")));
                case "row" ->
                    rows.add(new TraceEvent.Row(
                            fields.get(1), Integer.parseInt(fields.get(2)), fields.subList(3, fields.size())));
                case "output" ->
                    output = ProcessResult.decodeOutput(Base64.getDecoder().decode(fields.get(1)));
                default -> {
                    TraceEvent event = new TraceEvent(
                            TraceEvent.Kind.valueOf(fields.get(0)),
                            Integer.parseInt(fields.get(1)),
                            Integer.parseInt(fields.get(2)),
                            Integer.parseInt(fields.get(3)),
                            fields.get(4),
                            List.copyOf(variables),
                            List.copyOf(rows),
                            output);
                    if (!listener.accept(event)) {
                        return;
                    }
                    variables.clear();
                    rows.clear();
                    output = "";
                    size = 0;
                }
            }
        }
    }

    /** The next line, or an empty string at the end of the stream or if the line is too long to be a tracer's. */
    private static String readLine(InputStream stream) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = stream.read(); next != '\n'; next = stream.read()) {
            if (next < 0 || line.size() > MAX_LINE_BYTES) {
                return "";
            }
            line.write(next);
        }
        return line.toString(UTF_8);
    }
}
