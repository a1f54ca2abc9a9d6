package boardbench.export;

import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Puzzle;
import java.util.List;
import java.util.stream.Stream;

/** The options of the Export dialog and of the {@code render} command. */
public final class ExportOptions {
    public static final Option.Choice LAYOUT = Option.choice("export.option.layout", "step", "handout", "book");
    public static final Option.Int STEP = new Option.Int("export.option.step", 0, Integer.MAX_VALUE, 0);
    public static final Option.Ranges STEPS = new Option.Ranges("export.option.steps", true);
    public static final Option.Int FRAMES = new Option.Int("export.option.frames", 2, 10_000, 300);
    public static final Option.Int SPEED = new Option.Int("export.option.speed", 1, 50, 2);
    public static final Option.Choice PER_PAGE =
            new Option.Choice("export.option.per-page", List.of("1", "2", "4", "6", "12", "20"), "6");
    public static final Option.Choice PAPER = Option.choice("export.option.paper", "a4", "letter");
    public static final Option.Int SIZE = new Option.Int("export.option.size", 16, 16_384, 1600);
    public static final Option.Choice PALETTE = Option.choice("export.option.palette", "light", "dark", "print");
    public static final Option.Text TITLE = new Option.Text("export.option.title");
    public static final Option.Flag CAPTIONS = new Option.Flag("export.option.captions", false);
    public static final Option.Flag RULERS = new Option.Flag("export.option.rulers", true);
    public static final Option.Flag TRANSPARENT = new Option.Flag("export.option.transparent", false);

    public static final List<Option> ALL = List.of(
            LAYOUT, STEP, STEPS, FRAMES, SPEED, PER_PAGE, PAPER, SIZE, PALETTE, TITLE, CAPTIONS, RULERS, TRANSPARENT);

    private static final int GIF_SIZE = 640;

    private ExportOptions() {}

    /** The options that apply to an export. The puzzle's own options come last. */
    public static List<Option> of(ExportFormat format, Puzzle<?> puzzle, OptionValues optionValues) {
        ExportScope scope = ExportScope.of(format, puzzle, optionValues);
        List<Option> specific = scope == ExportScope.BOOK
                ? puzzle.printLayout().map(PrintLayout::options).orElse(List.of())
                : puzzle.viewOptions();
        boolean rulers = scope != ExportScope.BOOK
                || puzzle.printLayout().map(PrintLayout::hasRulers).orElse(true);
        return Stream.concat(of(format, scope).stream(), specific.stream())
                .filter(option -> rulers || !option.equals(RULERS))
                .toList();
    }

    private static List<Option> of(ExportFormat format, ExportScope scope) {
        List<Option> specific = switch (scope) {
            case STEP ->
                switch (format) {
                    case PDF -> List.of(LAYOUT, STEP, PAPER, TITLE, CAPTIONS);
                    case PNG -> List.of(STEP, SIZE, TITLE, CAPTIONS, TRANSPARENT);
                    default -> List.of(STEP, TITLE, CAPTIONS, TRANSPARENT);
                };
            case ANIMATION -> List.of(STEP, STEPS, FRAMES, SPEED, SIZE, TITLE, CAPTIONS);
            case HANDOUT -> List.of(LAYOUT, STEPS, FRAMES, PER_PAGE, PAPER, TITLE, CAPTIONS);
            case BOOK -> List.of(LAYOUT, PER_PAGE, PAPER, TITLE);
        };
        return ALL.stream()
                .filter(option -> specific.contains(option) || option.equals(PALETTE) || option.equals(RULERS))
                .toList();
    }

    /** Fills in the scope's default values for options that the user has not set. */
    public static OptionValues withDefaults(OptionValues optionValues, ExportScope scope) {
        OptionValues defaults = switch (scope) {
            case STEP -> OptionValues.DEFAULTS;
            case ANIMATION -> OptionValues.DEFAULTS.with(CAPTIONS, true).with(SIZE, GIF_SIZE);
            case HANDOUT -> OptionValues.DEFAULTS.with(CAPTIONS, true).with(FRAMES, 120);
            case BOOK -> OptionValues.DEFAULTS.with(PALETTE, "print").with(PER_PAGE, 4);
        };
        return defaults.overriddenBy(optionValues);
    }
}
