package boardbench.cli;

import boardbench.document.DocumentFileType;
import boardbench.i18n.Message;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Option;
import java.util.List;
import java.util.Map;

/** Warns about the options on a command line that are accepted but have no effect. */
record IgnoredOptions(InputSettings settings, Terminal terminal) {
    /** Warns about each of the options that was given, with its reason. */
    void warn(Map<Option, Message> reasons) {
        for (String name : settings.rawOptions().byName().keySet()) {
            reasons.forEach((option, reason) -> {
                if (option.name().equals(name)) {
                    warn(name, reason);
                }
            });
        }
    }

    /** For a command that writes no answer, warns about the options of a format that affect only answers. */
    void warnOfAnswerOptions(JudgeFormat<?> format) {
        for (Option option : format.options()) {
            if (!format.inputOptions().contains(option)) {
                warn(Map.of(option, Message.of("cli.option.ignored.noAnswer")));
            }
        }
    }

    /** Warns about the format and its options as far as a file of the given type does not keep them. */
    void warnOfUnsavedOptions(JudgeFormat<?> format, DocumentFileType type) {
        if (type.equals(DocumentFileType.BOARD)) {
            warn(format.ignoredOptions());
        } else {
            warnOfAnswerOptions(format);
        }
    }

    /** For a command that reads no file. */
    void warnOfCharset() {
        if (settings.charset() != null) {
            warn("charset", Message.of("cli.option.ignored.noInput"));
        }
        if (settings.range() != null) {
            warn("range", Message.of("cli.option.ignored.noInput"));
        }
    }

    /** Warns about every given option that is not among those of the puzzle in {@code file}. */
    void warnOfOtherPuzzles(List<Option> applicable, String file) {
        for (String name : settings.rawOptions().byName().keySet()) {
            if (applicable.stream().noneMatch(option -> option.name().equals(name))) {
                warn(name, Message.of("cli.option.ignored.puzzle", InputLoader.displayName(file)));
            }
        }
    }

    private void warn(String name, Message reason) {
        terminal.printWarning(Message.of("cli.option.ignored", name, reason));
    }
}
