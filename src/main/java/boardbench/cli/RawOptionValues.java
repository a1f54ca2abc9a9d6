package boardbench.cli;

import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.text.TokenizedLine;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The unparsed command-line values of {@link Option}s, by name. They can be validated only once the puzzle is known.
 */
record RawOptionValues(Map<String, String> byName) {
    static final RawOptionValues NONE = new RawOptionValues(Map.of());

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
                throw new CommandException("cli.option.notApplicable", name, subject);
            }
        }
    }
}
