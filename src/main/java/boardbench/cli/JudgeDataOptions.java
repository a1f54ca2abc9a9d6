package boardbench.cli;

import boardbench.core.BadInputException;
import boardbench.grading.JudgeDataWriter;
import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options of {@code generate} that write a judge's data files, as a picocli mixin. */
final class JudgeDataOptions {
    private static final String NOTE = "README.txt";

    @CommandLine.Option(
            names = "--tests",
            paramLabel = "FOLDER",
            description = "Write a judge's data files 1.in, 1.out and so on (20 unless --number is given).")
    private @Nullable String folder;

    @CommandLine.Option(names = "--force", description = "Let --tests replace files that exist.")
    private boolean force;

    /** Whether {@code --tests} was given. Throws if only {@code --force} was. */
    boolean isRequested() throws CommandException {
        if (force && folder == null) {
            throw new CommandException("cli.tests.force");
        }
        return folder != null;
    }

    /** Writes the data files, and a note on how to check answers to them. */
    <B> void write(Puzzle<B> puzzle, JudgeFormat<B> format, int count, Random random)
            throws CommandException, BadInputException {
        Path path = InputLoader.path(Objects.requireNonNull(folder));
        Optional<Path> existing = Stream.concat(JudgeDataWriter.fileNames(count), Stream.of(NOTE))
                .map(path::resolve)
                .filter(Files::exists)
                .findFirst();
        if (existing.isPresent() && !force) {
            throw new CommandException("cli.tests.exists", existing.get().toString());
        }
        try {
            JudgeDataWriter.write(path, puzzle, format, count, random);

        } catch (IOException e) {
            throw CommandException.writeFailed(path, e);
        }
        OutputFile.writeText(
                path.resolve(NOTE).toString(), Messages.format("cli.tests.note", checkCommand(puzzle, format)));
    }

    /** The start of the command that checks answers in this format, with its options. */
    private static <B> String checkCommand(Puzzle<B> puzzle, JudgeFormat<B> format) {
        OptionValues usual = puzzle.format(format.id()).orElseThrow().optionValues();
        OptionValues chosen = format.optionValues();
        return "boardbench check " + puzzle.id() + " --format " + format.id()
                + format.options().stream()
                        .filter(option -> !chosen.get(option).equals(usual.get(option)))
                        .map(option -> " " + argument(option, chosen))
                        .collect(Collectors.joining());
    }

    private static String argument(Option<?> option, OptionValues values) {
        if (option.isFlag()) {
            return (values.get(option.as(Boolean.class)) ? "--" : "--no-") + option.id();
        }
        String value = values.text(option);
        return "--" + option.id() + "=" + (value.matches("[\\w-]+") ? value : "'" + value.replace("'", "'\\''") + "'");
    }
}
