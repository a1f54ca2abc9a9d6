package boardbench.cli;

import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.text.TokenizedLine;
import java.util.List;
import java.util.Map;

/**
 * The unparsed command-line values of {@link Option}s, by name. They can be validated only once the puzzle is known.
 */
record RawOptionValues(Map<String, String> byName) {
    static final RawOptionValues NONE = new RawOptionValues(Map.of());

    /** Parses the values that were given for any of {@code options}, and throws if one is invalid. */
    OptionValues resolve(List<Option<?>> options) throws CommandException {
        OptionValues optionValues = OptionValues.DEFAULTS;
        for (Option<?> option : options) {
            String text = byName.get(option.id());
            if (text != null) {
                optionValues = optionValues.overriddenBy(option.parse(text)
                        .orElseThrow(() -> new CommandException(
                                "cli.option.value", option.id(), option.type().expected(), TokenizedLine.quote(text))));
            }
        }
        return optionValues;
    }

    /**
     * Throws if an option was given that is not in {@code options}, since it would have no effect on {@code subject}.
     */
    void requireApplicable(List<Option<?>> options, Object subject) throws CommandException {
        for (String name : byName.keySet()) {
            if (options.stream().noneMatch(option -> option.id().equals(name))) {
                throw new CommandException("cli.option.notApplicable", name, subject);
            }
        }
    }
}
