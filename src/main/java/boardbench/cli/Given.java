package boardbench.cli;

import boardbench.board.Words;
import boardbench.board.text.Line;
import boardbench.puzzle.Choices;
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

/** The values on a command line for {@link Option}s, as typed: what they mean is known only once the puzzle is. */
record Given(Map<String, String> byName) {
    static final Given NONE = new Given(Map.of());

    /** Marks the parser's options that stand for declared ones. */
    private static final String DECLARED = "declared";

    private static final String NEGATION = "--no-";

    /** Lets a command take the options that {@code declared} gives for each puzzle. */
    static void offer(CommandSpec command, List<Puzzle<?>> puzzles, Function<Puzzle<?>, List<Option>> declared) {
        Map<String, Option> first = new LinkedHashMap<>();
        Map<String, List<String>> help = new HashMap<>();
        for (Puzzle<?> puzzle : puzzles) {
            for (Option option : declared.apply(puzzle).stream().distinct().toList()) {
                first.putIfAbsent(option.name(), option);
                help.computeIfAbsent(option.name(), name -> new ArrayList<>()).add(puzzle.id() + ": " + help(option));
            }
        }
        first.forEach((name, option) -> offer(command, option, String.join("%n", help.get(name))));
    }

    static void offer(CommandSpec command, List<Option> options) {
        options.forEach(option -> offer(command, option, help(option)));
    }

    private static void offer(CommandSpec command, Option option, String help) {
        if (option instanceof Option.Flag flag) {
            command.addOption(spec("--" + flag.name(), help)
                    .type(boolean.class)
                    .hidden(flag.usuallyOn())
                    .build());
            command.addOption(spec(NEGATION + flag.name(), help)
                    .type(boolean.class)
                    .hidden(!flag.usuallyOn())
                    .build());
        } else {
            command.addOption(spec("--" + option.name(), help)
                    .type(String.class)
                    .paramLabel(label(option))
                    .completionCandidates(
                            option instanceof Option.Pick pick
                                    ? pick.values().stream()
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
        String help = Words.of(option.help());
        if (option instanceof Option.Flag flag && flag.usuallyOn()) {
            return Words.of("cli.option.without", help);
        }
        return option instanceof Option.Pick pick
                ? Words.of("cli.option.values", help, String.join(", ", pick.values()))
                : help;
    }

    private static String label(Option option) {
        if (option instanceof Option.Span) {
            return "FIRST-LAST";
        }
        return option instanceof Option.Free ? "TEXT" : option.usual().matches("-?\\d+") ? "N" : "NAME";
    }

    /** What the user gave for the options that were {@linkplain #offer offered}. */
    static Given in(CommandSpec command) {
        Map<String, String> given = new LinkedHashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            String name = option.longestName();
            if (!DECLARED.equals(option.descriptionKey())) {
                continue;
            }
            if (name.startsWith(NEGATION)) {
                given.put(name.substring(NEGATION.length()), Option.Flag.OFF);
            } else {
                given.put(name.substring(2), option.type() == String.class ? option.getValue() : Option.Flag.ON);
            }
        }
        return new Given(given);
    }

    /** The values given for any of {@code options}. */
    Choices choices(List<Option> options) throws Refusal {
        Choices choices = Choices.DEFAULTS;
        for (Option option : options) {
            String text = byName.get(option.name());
            if (text != null) {
                Optional<String> value = option.parse(text);
                if (value.isEmpty()) {
                    throw new Refusal("cli.option.value", option.name(), option.expected(), Line.quote(text));
                }
                choices = choices.with(option, value.get());
            }
        }
        return choices;
    }

    /** Refuses an option that would silently do nothing to {@code subject}. */
    void requireAmong(List<Option> options, Object subject) throws Refusal {
        for (String name : byName.keySet()) {
            if (options.stream().noneMatch(option -> option.name().equals(name))) {
                throw new Refusal("cli.option.idle", name, subject);
            }
        }
    }
}
