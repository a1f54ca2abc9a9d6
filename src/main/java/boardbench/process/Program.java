package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's program: its command line, which is never passed to a shell, and its working folder. */
public record Program(List<String> words, Path folder) {
    /** Splits a typed command. Double quotes group words, and backslashes are literal. */
    public static Program parse(String command, Path folder) throws BadInputException {
        if (command.chars().filter(c -> c == '"').count() % 2 == 1) {
            throw new BadInputException(Message.of("grading.command.quote"));
        }
        List<String> words = Pattern.compile("(?:\"[^\"]*\"|[^\\s\"]++)++")
                .matcher(command)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toList();
        if (words.isEmpty()) {
            throw new BadInputException(Message.of("grading.command.empty"));
        }
        return new Program(words, folder);
    }

    /**
     * On Windows, a relative path is made absolute, or it would be resolved against Boardbench's own working folder.
     */
    ProcessBuilder processBuilder() {
        List<String> command = new ArrayList<>(words);
        File inWorkingFolder = new File(folder.toFile(), words.get(0));
        if (File.separatorChar == '\\' && inWorkingFolder.isFile()) {
            command.set(0, inWorkingFolder.getAbsolutePath());
        }
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    Program withArguments(List<String> arguments) {
        return new Program(Stream.concat(words.stream(), arguments.stream()).toList(), folder);
    }
}
