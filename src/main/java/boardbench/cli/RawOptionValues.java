package boardbench.cli;

import boardbench.i18n.Messages;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Puzzle;
import boardbench.text.TokenizedLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The unparsed command-line values of {@link Option}s, by name. They can be validated only once the puzzle is known.
 */
record RawOptionValues(Map<String, String> byName) {
    static final RawOptionValues NONE = new RawOptionValues(Map.of());

    /** Marks the parser's options that stand for declared ones. */
    private static final String DECLARED = "declared";

    private static final String NEGATION = "--no-";

    /** Lets a command take the options that {@code declared} gives for each puzzle. */
    static void addOptions(CommandSpec command, List<Puzzle<?>> puzzles, Function<Puzzle<?>, List<Option>> declared) {
        Map<String, Option> first = new LinkedHashMap<>();
        Map<String, List<String>> help = new HashMap<>();
        for (Puzzle<?> puzzle : puzzles) {
            for (Option option : declared.apply(puzzle).stream().distinct().toList()) {
                first.putIfAbsent(option.name(), option);
                help.computeIfAbsent(option.name(), name -> new ArrayList<>()).add(puzzle.id() + ": " + help(option));
            }
        }
        first.forEach((name, option) -> addOptions(command, option, String.join("%n", help.get(name))));
    }

    static void addOptions(CommandSpec command, List<Option> options) {
        options.forEach(option -> addOptions(command, option, help(option)));
    }

    private static void addOptions(CommandSpec command, Option option, String help) {
        if (option instanceof Option.Flag flag) {
            command.addOption(spec("--" + flag.name(), help)
                    .type(boolean.class)
                    .hidden(flag.onByDefault())
                    .build());
            command.addOption(spec(NEGATION + flag.name(), help)
                    .type(boolean.class)
                    .hidden(!flag.onByDefault())
                    .build());
        } else {
            command.addOption(spec("--" + option.name(), help)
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

    private static OptionSpec.Builder spec(String name, String help) {
        return OptionSpec.builder(name).description(help).descriptionKey(DECLARED);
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
        return option instanceof Option.Text ? "TEXT" : option.defaultValue().matches("-?\\d+") ? "N" : "NAME";
    }

    /** What the user gave for the options that were {@linkplain #addOptions offered}. */
    static RawOptionValues parse(CommandSpec command) {
        Map<String, String> values = new LinkedHashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            String name = option.longestName();
            if (!DECLARED.equals(option.descriptionKey())) {
                continue;
            }
            if (name.startsWith(NEGATION)) {
                values.put(name.substring(NEGATION.length()), Option.Flag.OFF);
            } else {
                values.put(name.substring(2), option.type() == String.class ? option.getValue() : Option.Flag.ON);
            }
        }
        return new RawOptionValues(values);
    }

    /** Parses the values that were given for any of {@code options}, and throws if one is invalid. */
    OptionValues resolve(List<Option> options) throws CommandException {
        OptionValues optionValues = OptionValues.DEFAULTS;
        for (Option option : options) {
            String text = byName.get(option.name());
            if (text != null) {
                Optional<String> value = option.parse(text);
                if (value.isEmpty()) {
                    throw new CommandException(
                            "cli.option.value", option.name(), option.expected(), TokenizedLine.quote(text));
                }
                optionValues = optionValues.with(option, value.get());
            }
        }
        return optionValues;
    }

    /**
     * Throws if an option was given that is not in {@code options}, since it would have no effect on {@code subject}.
     */
    void requireApplicable(List<Option> options, Object subject) throws CommandException {
        for (String name : byName.keySet()) {
            if (options.stream().noneMatch(option -> option.name().equals(name))) {
                throw new CommandException("cli.option.idle", name, subject);
            }
        }
    }
}
