package boardbench.cli;

import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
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
    static void addOptions(CommandSpec command, List<Puzzle<?>> puzzles, Function<Puzzle<?>, List<Option>> declared) {
        Map<String, Option> first = new LinkedHashMap<>();
        Map<String, List<String>> help = new HashMap<>();
        for (Puzzle<?> puzzle : puzzles) {
            for (Option option : declared.apply(puzzle).stream().distinct().toList()) {
                first.putIfAbsent(option.name(), option);
                help.computeIfAbsent(option.name(), name -> new ArrayList<>())
                        .add((puzzles.size() > 1 ? puzzle.id() + ": " : "") + help(option));
            }
        }
        first.forEach((name, option) -> addOption(command, option, String.join("%n", help.get(name))));
    }

    static void addOptions(CommandSpec command, List<Option> options) {
        options.forEach(option -> addOption(command, option, help(option)));
    }

    private static void addOption(CommandSpec command, Option option, String help) {
        if (option instanceof Option.Flag flag) {
            command.addOption(spec("--" + flag.name(), option, help)
                    .type(boolean.class)
                    .hidden(flag.onByDefault())
                    .build());
            command.addOption(spec(NEGATION + flag.name(), option, help)
                    .type(boolean.class)
                    .hidden(!flag.onByDefault())
                    .build());
        } else {
            command.addOption(spec("--" + option.name(), option, help)
                    .type(String.class)
                    .paramLabel(label(option))
                    .completionCandidates(
                            option instanceof Option.Choice choice
                                    ? choice.values().stream()
                                            .filter(value -> value.matches("[\\w-]+"))
                                            .toList()
                                    : null)
                    .build());
        }
    }

    private static OptionSpec.Builder spec(String name, Option option, String help) {
        return OptionSpec.builder(name).description(help).userObject(option);
    }

    /** The declared option behind a picocli option. It is empty for one of a command's annotated options. */
    static Optional<Option> declaration(OptionSpec option) {
        return option.userObject() instanceof Option declared ? Optional.of(declared) : Optional.empty();
    }

    private static String help(Option option) {
        String help = Messages.format(option.help());
        if (option instanceof Option.Flag flag && flag.onByDefault()) {
            return Messages.format("cli.option.without", help);
        }
        return option instanceof Option.Choice choice
                ? Messages.format("cli.option.values", help, String.join(", ", choice.values()))
                : help;
    }

    private static String label(Option option) {
        if (option instanceof Option.Ranges) {
            return "FIRST-LAST";
        }
        if (option instanceof Option.Text) {
            return "TEXT";
        }
        return option.defaultValue().matches("-?\\d+") ? "N" : "NAME";
    }

    /** The values on the parsed command line for the options that {@code addOptions} registered. */
    static RawOptionValues matchedValues(CommandSpec command) {
        Map<String, String> values = new LinkedHashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            Option declared = declaration(option).orElse(null);
            if (declared instanceof Option.Flag) {
                // picocli also accepts a value after a flag, as in --cascade=false.
                boolean value = option.getValue();
                boolean negated = option.longestName().startsWith(NEGATION);
                values.put(declared.name(), value != negated ? Option.Flag.ON : Option.Flag.OFF);
            } else if (declared != null) {
                values.put(declared.name(), option.getValue());
            }
        }
        return new RawOptionValues(values);
    }
}
