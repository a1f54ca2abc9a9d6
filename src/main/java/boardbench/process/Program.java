package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A command line, whose words no shell interprets, and what it needs in order to run.
 *
 * @param folder the working folder. In the sandbox the program gets a copy of it, unless {@code writesFolder} is set.
 * @param readable what the sandbox shows besides the system's programs
 * @param runtimeMebibytes the memory that a virtual machine needs for itself, which is not held against the program
 */
public record Program(
        List<String> words,
        Path folder,
        boolean writesFolder,
        List<Path> readable,
        Map<String, String> environment,
        int runtimeMebibytes) {
    public Program(List<String> words, Path folder) {
        this(words, folder, false, List.of(), Map.of(), 0);
    }

    /** Splits a typed command. Double quotes group words, and backslashes are literal. */
    public static Program parse(String command, Path folder) throws BadInputException {
        if (command.chars().filter(c -> c == '"').count() % 2 == 1) {
            throw new BadInputException(Message.of("process.command.quote"));
        }
        List<String> words = Pattern.compile("(?:\"[^\"]*\"|[^\\s\"]++)++")
                .matcher(command)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toList();
        if (words.isEmpty()) {
            throw new BadInputException(Message.of("process.command.empty"));
        }
        return new Program(words, folder);
    }

    public Program withArguments(List<String> arguments) {
        return withWords(Stream.concat(words.stream(), arguments.stream()).toList());
    }

    /** The same folders and environment for another command line. */
    public Program withWords(List<String> command) {
        return new Program(command, folder, writesFolder, readable, environment, runtimeMebibytes);
    }

    public Program withReadable(Path path) {
        List<Path> paths = Stream.concat(readable.stream(), Stream.of(path)).toList();
        return new Program(words, folder, writesFolder, paths, environment, runtimeMebibytes);
    }

    public Program withRuntimeMemory(int mebibytes) {
        return new Program(words, folder, writesFolder, readable, environment, mebibytes);
    }

    public Program withVariable(String name, String value) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.put(name, value);
        return new Program(words, folder, writesFolder, readable, Map.copyOf(variables), runtimeMebibytes);
    }
}
