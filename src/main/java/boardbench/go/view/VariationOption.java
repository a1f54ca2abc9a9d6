package boardbench.go.view;

import boardbench.go.model.VariationPath;
import boardbench.i18n.Message;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.option.ValueType;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The option that selects a variation of a game. It is written as pairs of a step and a child's index, as in {@code 3:1}. */
public final class VariationOption implements ValueType<VariationPath> {
    public static final Option<VariationPath> VARIATION =
            Option.of("variation", "go.option.variations", new VariationOption(), VariationPath.MAIN);

    private static final Pattern BRANCH = Pattern.compile("(\\d{1,9}):(\\d{1,9})");

    private VariationOption() {}

    public static OptionValues selecting(VariationPath path) {
        return path.equals(VariationPath.MAIN) ? OptionValues.DEFAULTS : OptionValues.of(VARIATION, path);
    }

    @Override
    public Optional<VariationPath> parse(String text) {
        NavigableMap<Integer, Integer> children = new TreeMap<>();
        BRANCH.matcher(text)
                .results()
                .forEach(branch -> children.put(Integer.valueOf(branch.group(1)), Integer.valueOf(branch.group(2))));
        return Optional.of(new VariationPath(children));
    }

    @Override
    public String format(VariationPath path) {
        return path.childIndexByStep().entrySet().stream()
                .map(turn -> turn.getKey() + ":" + turn.getValue())
                .collect(Collectors.joining(" "));
    }

    @Override
    public Message expected() {
        return VARIATION.title();
    }
}
