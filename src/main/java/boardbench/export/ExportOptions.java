package boardbench.export;

import boardbench.puzzle.Option;
import boardbench.puzzle.SideFigure;
import java.util.List;
import java.util.stream.Stream;

/** The options of the Export dialog and of the {@code render} command. */
public final class ExportOptions {
    /** The paper that has the picture's own size. */
    public static final String FIT = "fit";

    public static final Option.Choice LAYOUT =
            Option.choice("export.option.layout", "step", "handout", "slides", "worksheet", "book");
    public static final Option.Flag SEPARATE_FILES = new Option.Flag("export.option.all", false);
    public static final Option.Int STEP = new Option.Int("export.option.step", 0, Integer.MAX_VALUE, 0);
    public static final Option.Ranges STEPS = new Option.Ranges("export.option.steps", true);
    public static final Option.Int FRAMES = new Option.Int("export.option.frames", 2, 10_000, 300);
    public static final Option.Int SPEED = new Option.Int("export.option.speed", 1, 50, 2);
    public static final Option.Int PER_PAGE = new Option.Int("export.option.per-page", 1, 20, 6);
    public static final Option.Choice ANSWERS = Option.choice("export.option.answers", "end", "none", "only");
    public static final Option.Choice PAPER = Option.choice("export.option.paper", "a4", "letter", FIT);
    public static final Option.Int SIZE = new Option.Int("export.option.size", 16, 16_384, 1600);
    public static final Option.Choice PALETTE = Option.choice("export.option.palette", "light", "dark", "print");
    public static final Option.Text TITLE = new Option.Text("export.option.title");
    public static final Option.Flag CAPTIONS = new Option.Flag("export.option.captions", false);
    public static final Option.Flag CODE = new Option.Flag("export.option.code", false);
    public static final Option.Flag TREE = new Option.Flag("export.option.tree", false);
    public static final Option.Flag LEGEND = new Option.Flag("export.option.legend", false);
    public static final Option.Flag RULERS = new Option.Flag("export.option.rulers", true);
    public static final Option.Flag TRANSPARENT = new Option.Flag("export.option.transparent", false);

    /** The options that choose what is drawn. */
    public static final List<Option> CONTENT =
            List.of(LAYOUT, SEPARATE_FILES, STEP, STEPS, FRAMES, SPEED, PER_PAGE, ANSWERS);

    /** The options that choose how it looks. */
    public static final List<Option> APPEARANCE =
            List.of(PAPER, SIZE, PALETTE, TITLE, CAPTIONS, CODE, TREE, LEGEND, RULERS, TRANSPARENT);

    public static final List<Option> ALL =
            Stream.concat(CONTENT.stream(), APPEARANCE.stream()).toList();

    private ExportOptions() {}

    /** The option that includes a kind of side figure. */
    public static Option.Flag including(SideFigure.Kind kind) {
        return switch (kind) {
            case CODE -> CODE;
            case TREE -> TREE;
            case LEGEND -> LEGEND;
        };
    }
}
