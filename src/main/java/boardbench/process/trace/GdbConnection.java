package boardbench.process.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sends commands to gdb's machine interface, and reads its answers. */
final class GdbConnection {
    private static final Pattern NUMBER = Pattern.compile("0x(\\p{XDigit}{1,16})|^(\\d{1,18})$");

    /** A batch must fit into the pipe, since no answer is read until all of it has been written. */
    private static final int MAX_BATCH = 50;

    private final Writer commands;
    private final BufferedReader answers;
    private final StringBuilder console = new StringBuilder();

    GdbConnection(Process gdb) {
        commands = new OutputStreamWriter(gdb.getOutputStream(), UTF_8);
        answers = new BufferedReader(new InputStreamReader(gdb.getInputStream(), ISO_8859_1));
    }

    MiValue ask(String command) throws IOException {
        return ask(List.of(command)).get(0);
    }

    /** Sends several commands at once. The answer to one that resumes the program says why it stopped again. */
    List<MiValue> ask(List<String> batch) throws IOException {
        console.setLength(0);
        List<MiValue> results = new ArrayList<>();
        for (int from = 0; from < batch.size(); from += MAX_BATCH) {
            List<String> part = batch.subList(from, Math.min(batch.size(), from + MAX_BATCH));
            commands.write(String.join("\n", part) + "\n");
            commands.flush();
            while (results.size() < from + part.size()) {
                results.add(readResult());
            }
        }
        return results;
    }

    private MiValue readResult() throws IOException {
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.startsWith("*stopped") || (line.startsWith("^") && !line.startsWith("^running"))) {
                return MiValue.parse(line);
            } else if (line.startsWith("~\"")) {
                console.append(MiValue.string(CharBuffer.wrap(line, 2, line.length())));
            }
        }
        throw new EOFException("gdb has ended");
    }

    /** What a command of gdb's command line prints. */
    String console(String command) throws IOException {
        ask("-interpreter-exec console " + MiValue.quote(command));
        return console.toString();
    }

    /** The value of an expression that is a size or an address, or 0 if it has none. */
    long evaluate(String expression) throws IOException {
        return number(
                ask("-data-evaluate-expression " + MiValue.quote(expression)).text("value"));
    }

    static long number(String value) {
        Matcher number = NUMBER.matcher(value);
        if (!number.find()) {
            return 0;
        }
        return number.group(1) == null ? Long.parseLong(number.group(2)) : Long.parseUnsignedLong(number.group(1), 16);
    }
}
