package boardbench.cli;

import boardbench.i18n.Messages;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.option.ValueType;
import boardbench.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Registers declared {@link Option}s with picocli, and reads back the values that the user gave for them. */
final class PuzzleOptionSpecs {

    private static final String NEGATION = "--no-";

    private PuzzleOptionSpecs() {}

    /** Adds the options of all puzzles to a command. Options with the same name are merged, with their help texts. */
    static void addOptions(
            CommandSpec command, List<Puzzle<?>> puzzles, Function<Puzzle<?>, List<Option<?>>> declared) {
        Map<String, Option<?>> first = new LinkedHashMap<>();
        Map<String, List<String>> help = new HashMap<>();
        for (Puzzle<?> puzzle : puzzles) {
            for (Option<?> option : declared.apply(puzzle).stream().distinct().toList()) {
                first.putIfAbsent(option.id(), option);
                help.computeIfAbsent(option.id(), name -> new ArrayList<>())
                        .add((puzzles.size() > 1 ? puzzle.id() + ": " : "") + help(option));
            }
        }
        first.forEach((name, option) -> addOption(command, option, String.join("%n", help.get(name))));
    }

    static void addOptions(CommandSpec command, List<Option<?>> options) {
        options.forEach(option -> addOption(command, option, help(option)));
    }

    private static void addOption(CommandSpec command, Option<?> option, String help) {
        if (option.isFlag()) {
            boolean onByDefault = option.defaultValue().equals(true);
            command.addOption(spec("--" + option.id(), option, help)
                    .type(boolean.class)
                    .hidden(onByDefault)
                    .build());
            command.addOption(spec(NEGATION + option.id(), option, help)
                    .type(boolean.class)
                    .hidden(!onByDefault)
                    .build());
        } else {
            command.addOption(spec("--" + option.id(), option, help)
                    .type(String.class)
                    .paramLabel(label(option))
                    .completionCandidates(
                            option.type() instanceof ValueType.Choice<?> choice
                                    ? choice.texts().stream()
                                            .filter(value -> value.matches("[\\w-]+"))
                                            .toList()
                                    : null)
                    .build());
        }
    }

    private static OptionSpec.Builder spec(String name, Option<?> option, String help) {
        return OptionSpec.builder(name).description(help).userObject(option);
    }

    /** The declared option behind a picocli option. It is empty for one of a command's annotated options. */
    static Optional<Option<?>> declaration(OptionSpec option) {
        return option.userObject() instanceof Option<?> declared ? Optional.of(declared) : Optional.empty();
    }

    private static String help(Option<?> option) {
        // picocli takes a description for a format string.
        String help = Messages.format(option.help()).replace("%", "%%");
        if (option.isFlag()) {
            return option.defaultValue().equals(true) ? Messages.format("cli.option.without", help) : help;
        }
        return option.type() instanceof ValueType.Choice<?> choice
                ? Messages.format("cli.option.values", help, String.join(", ", choice.texts()))
                : help;
    }

    private static String label(Option<?> option) {
        if (option.type() instanceof ValueType.Ranges) {
            return "FIRST-LAST";
        }
        if (option.type() instanceof ValueType.Text) {
            return "TEXT";
        }
        return OptionValues.DEFAULTS.text(option).matches("-?\\d+") ? "N" : "NAME";
    }

    /** The values on the parsed command line for the options that {@code addOptions} registered. */
    static RawOptionValues matchedValues(CommandSpec command) {
        Map<String, String> values = new LinkedHashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            Option<?> declared = declaration(option).orElse(null);
            if (declared != null && declared.isFlag()) {
                // picocli also accepts a value after a flag, as in --cascade=false.
                boolean value = option.getValue();
                boolean negated = option.longestName().startsWith(NEGATION);
                values.putAll(OptionValues.of(declared.as(Boolean.class), value != negated)
                        .texts());
            } else if (declared != null) {
                values.put(declared.id(), option.getValue());
            }
        }
        return new RawOptionValues(values);
    }
}
