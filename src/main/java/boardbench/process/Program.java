package boardbench.process;

import boardbench.core.BadInputException;
import boardbench.i18n.Message;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A user's program: a command as a list of words, which no shell ever sees, and the folder to run it in. */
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

    /** Windows would look for a relative path in our own folder, not in the program's. */
    ProcessBuilder processBuilder() {
        List<String> command = new ArrayList<>(words);
        File inWorkingFolder = new File(folder.toFile(), words.get(0));
        if (File.separatorChar == '\\' && inWorkingFolder.isFile()) {
            command.set(0, inWorkingFolder.getAbsolutePath());
        }
        return new ProcessBuilder(command).directory(folder.toFile());
    }
}
