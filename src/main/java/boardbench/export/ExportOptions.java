package boardbench.export;

import boardbench.draw.Palette;
import boardbench.option.IntRange;
import boardbench.option.Option;
import boardbench.option.ValueType;
import boardbench.puzzle.SideFigure;
import java.util.List;
import java.util.stream.Stream;

/** The options of the Export dialog and of the {@code render} command. */
public final class ExportOptions {
    public static final int MAX_FRAMES = 10_000;

    public static final Option<Layout> LAYOUT =
            Option.choice("layout", "export.option.layout", List.of(Layout.values()));
    public static final Option<Boolean> SEPARATE_FILES = Option.flag("all", "export.option.all", false);
    public static final Option<Integer> STEP = Option.integer("step", "export.option.step", 0, Integer.MAX_VALUE, 0);
    public static final Option<List<IntRange>> STEPS =
            Option.of("steps", "export.option.steps", new ValueType.Ranges(true), List.of());
    public static final Option<Integer> FRAMES = Option.integer("frames", "export.option.frames", 2, MAX_FRAMES, 300);
    public static final Option<Integer> SPEED = Option.integer("speed", "export.option.speed", 1, 50, 2);
    public static final Option<Integer> PER_PAGE = Option.integer("per-page", "export.option.per-page", 1, 20, 6);
    public static final Option<Answers> ANSWERS =
            Option.choice("answers", "export.option.answers", List.of(Answers.values()));
    public static final Option<Boolean> COVER = Option.flag("cover", "export.option.cover", false);
    public static final Option<Boolean> NAME_LINE = Option.flag("name-line", "export.option.name-line", true);
    public static final Option<Paper> PAPER = Option.choice("paper", "export.option.paper", List.of(Paper.values()));
    public static final Option<Integer> SIZE = Option.integer("size", "export.option.size", 16, 16_384, 1600);
    public static final Option<Palette> PALETTE =
            Option.choice("palette", "export.option.palette", List.of(Palette.values()));
    public static final Option<String> TITLE = Option.text("title", "export.option.title");
    public static final Option<Boolean> CAPTIONS = Option.flag("captions", "export.option.captions", false);
    public static final Option<Boolean> CODE = Option.flag("code", "export.option.code", false);
    public static final Option<Boolean> LINES = Option.flag("lines", "export.option.lines", false);
    public static final Option<Boolean> ANALYSIS = Option.flag("analysis", "export.option.analysis", false);
    public static final Option<Boolean> TREE = Option.flag("tree", "export.option.tree", false);
    public static final Option<Boolean> LEGEND = Option.flag("legend", "export.option.legend", false);
    public static final Option<Boolean> RULERS = Option.flag("rulers", "export.option.rulers", true);
    public static final Option<Boolean> TRANSPARENT = Option.flag("transparent", "export.option.transparent", false);

    /** The options that choose what is drawn. */
    public static final List<Option<?>> CONTENT =
            List.of(LAYOUT, SEPARATE_FILES, LINES, STEP, STEPS, FRAMES, SPEED, PER_PAGE, ANSWERS, COVER, NAME_LINE);

    /** The options that choose how it looks. */
    public static final List<Option<?>> APPEARANCE =
            List.of(PAPER, SIZE, PALETTE, TITLE, CAPTIONS, CODE, TREE, LEGEND, ANALYSIS, RULERS, TRANSPARENT);

    public static final List<Option<?>> ALL =
            Stream.concat(CONTENT.stream(), APPEARANCE.stream()).toList();

    public enum Layout {
        STEP,
        HANDOUT,
        SLIDES,
        WORKSHEET,
        BOOK
    }

    public enum Answers {
        END,
        NONE,
        ONLY
    }

    /** FIT is paper of the picture's own size. */
    public enum Paper {
        A4,
        A5,
        LETTER,
        FIT
    }

    private ExportOptions() {}

    /** The option that includes a kind of side figure. */
    public static Option<Boolean> including(SideFigure.Kind kind) {
        return switch (kind) {
            case CODE -> CODE;
            case TREE -> TREE;
            case LEGEND -> LEGEND;
        };
    }
}
