package boardbench.export;

import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.PrintLayout;
import boardbench.puzzle.Puzzle;
import boardbench.puzzle.SideFigure;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The options of the Export dialog and of the {@code render} command. */
public final class ExportOptions {
    private static final String FIT = "fit";

    public static final Option.Choice LAYOUT =
            Option.choice("export.option.layout", "step", "handout", "slides", "worksheet", "book");
    public static final Option.Flag SEPARATE_FILES = new Option.Flag("export.option.all", false);
    public static final Option.Int STEP = new Option.Int("export.option.step", 0, Integer.MAX_VALUE, 0);
    public static final Option.Ranges STEPS = new Option.Ranges("export.option.steps", true);
    static final Option.Int FRAMES = new Option.Int("export.option.frames", 2, 10_000, 300);
    static final Option.Int SPEED = new Option.Int("export.option.speed", 1, 50, 2);
    static final Option.Int PER_PAGE = new Option.Int("export.option.per-page", 1, 20, 6);
    public static final Option.Choice ANSWERS = Option.choice("export.option.answers", "end", "none", "only");
    public static final Option.Choice PAPER = Option.choice("export.option.paper", "a4", "letter", FIT);
    public static final Option.Int SIZE = new Option.Int("export.option.size", 16, 16_384, 1600);
    public static final Option.Choice PALETTE = Option.choice("export.option.palette", "light", "dark", "print");
    public static final Option.Text TITLE = new Option.Text("export.option.title");
    static final Option.Flag CAPTIONS = new Option.Flag("export.option.captions", false);
    public static final Option.Flag CODE = new Option.Flag("export.option.code", false);
    public static final Option.Flag TREE = new Option.Flag("export.option.tree", false);
    public static final Option.Flag LEGEND = new Option.Flag("export.option.legend", false);
    public static final Option.Flag RULERS = new Option.Flag("export.option.rulers", true);
    static final Option.Flag TRANSPARENT = new Option.Flag("export.option.transparent", false);

    /** The options that choose what is drawn. */
    public static final List<Option> CONTENT =
            List.of(LAYOUT, SEPARATE_FILES, STEP, STEPS, FRAMES, SPEED, PER_PAGE, ANSWERS);

    /** The options that choose how it looks. */
    public static final List<Option> APPEARANCE =
            List.of(PAPER, SIZE, PALETTE, TITLE, CAPTIONS, CODE, TREE, LEGEND, RULERS, TRANSPARENT);

    public static final List<Option> ALL =
            Stream.concat(CONTENT.stream(), APPEARANCE.stream()).toList();

    private static final int GIF_SIZE = 640;

    /** Enough for every move of a Go game, and for every piece of a tromino board of side 32. */
    private static final int WEB_PAGE_FRAMES = 500;

    private static final int PRINTED_FRAMES = 120;

    private ExportOptions() {}

    /** The option that includes a kind of side figure. */
    public static Option.Flag including(SideFigure.Kind kind) {
        return switch (kind) {
            case CODE -> CODE;
            case TREE -> TREE;
            case LEGEND -> LEGEND;
        };
    }

    /** Whether a PDF page has the picture's own size. */
    static boolean fitsPaperToPicture(OptionValues optionValues) {
        return optionValues.is(PAPER, FIT);
    }

    /** The values of {@link #PAPER} that a scope allows. */
    public static List<String> papers(ExportScope scope) {
        return PAPER.values().stream()
                .filter(paper -> scope.showsSteps() || !paper.equals(FIT))
                .toList();
    }

    /** The options that apply to an export. The puzzle's own options come last. */
    public static List<Option> of(ExportFormat format, Puzzle<?> puzzle, OptionValues optionValues) {
        ExportScope scope = ExportScope.of(format, puzzle, optionValues);
        Set<Option> applicable = new HashSet<>(ofScope(scope));
        applicable.addAll(List.of(PALETTE, TITLE, RULERS));
        if (scope.showsSteps()) {
            applicable.addAll(List.of(CAPTIONS, CODE, TREE, LEGEND));
        }
        applicable.addAll(
                switch (format) {
                    case SVG -> List.of(TRANSPARENT);
                    case PNG -> List.of(SIZE, TRANSPARENT);
                    case PDF -> scope == ExportScope.SLIDES ? List.of(LAYOUT) : List.of(LAYOUT, PAPER);
                    case GIF -> List.of(SIZE);
                    case HTML -> List.<Option>of();
                });
        if (scope == ExportScope.HANDOUT && fitsPaperToPicture(optionValues)) {
            applicable.remove(PER_PAGE);
        }
        List<Option> specific = scope == ExportScope.WORKSHEET ? List.of() : puzzle.viewOptions();
        if (scope.usesPrintLayout(puzzle)) {
            PrintLayout<?> layout = puzzle.printLayout().orElseThrow();
            specific = scope == ExportScope.BOOK ? layout.options() : layout.figureOptions();
            applicable.removeAll(List.of(STEPS, FRAMES, CAPTIONS, CODE, TREE, LEGEND));
            if (scope != ExportScope.BOOK) {
                applicable.remove(PAPER);
            }
            if (!layout.isGrid(optionValues, optionValues.has(PER_PAGE))) {
                applicable.remove(PER_PAGE);
            }
        }
        return Stream.concat(ALL.stream().filter(applicable::contains), specific.stream())
                .toList();
    }

    private static List<Option> ofScope(ExportScope scope) {
        return switch (scope) {
            case STEP -> List.of(SEPARATE_FILES, STEP);
            case SEPARATE_FILES -> List.of(SEPARATE_FILES, STEPS, FRAMES);
            case ANIMATION, WEB_PAGE -> List.of(STEP, STEPS, FRAMES, SPEED);
            case HANDOUT -> List.of(STEPS, FRAMES, PER_PAGE);
            case SLIDES -> List.of(STEPS, FRAMES);
            case WORKSHEET -> List.of(PER_PAGE, ANSWERS);
            case BOOK -> List.of(PER_PAGE);
        };
    }

    /** Fills in the scope's default values for options that the user has not set. */
    public static OptionValues withDefaults(OptionValues optionValues, ExportScope scope) {
        OptionValues captioned = OptionValues.DEFAULTS.with(CAPTIONS, true);
        OptionValues lecture = captioned.with(CODE, true).with(TREE, true).with(LEGEND, true);
        OptionValues printed = OptionValues.DEFAULTS.with(PALETTE, "print");
        OptionValues defaults = switch (scope) {
            case STEP -> OptionValues.DEFAULTS;
            case SEPARATE_FILES -> OptionValues.DEFAULTS.with(PAPER, FIT).with(FRAMES, FRAMES.max());
            case ANIMATION -> captioned.with(SIZE, GIF_SIZE);
            case WEB_PAGE -> lecture.with(FRAMES, WEB_PAGE_FRAMES);
            case HANDOUT ->
                captioned
                        .with(FRAMES, PRINTED_FRAMES)
                        .with(PER_PAGE, optionValues.isOn(CODE) ? 2 : PER_PAGE.defaultNumber());
            case SLIDES -> lecture.with(FRAMES, PRINTED_FRAMES);
            case WORKSHEET -> printed.with(RULERS, false);
            case BOOK -> printed.with(PER_PAGE, 4).with(RULERS, false);
        };
        return defaults.overriddenBy(optionValues);
    }
}
