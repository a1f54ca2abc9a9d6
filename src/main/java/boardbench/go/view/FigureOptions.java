package boardbench.go.view;

import boardbench.go.model.Game;
import boardbench.option.IntRange;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.option.ValueType;
import java.util.List;
import java.util.Optional;

/** The options that control how a game is split into figures and drawn. */
public final class FigureOptions {
    public static final Option<View> VIEW =
            Option.choice("view", "go.option.view", List.of(View.values())).withOwnControl();
    public static final Option<Integer> MOVES_PER_FIGURE =
            Option.integer("moves-per-figure", "go.option.moves-per-figure", 0, Game.MAX_MOVES, 0);
    public static final Option<Boolean> BREAKS = Option.flag("breaks", "go.option.breaks", false);
    public static final Option<List<IntRange>> MOVES =
            Option.of("moves", "go.option.moves", new ValueType.Ranges(false), List.of());
    public static final Option<Boolean> SHORT_NUMBERS = Option.flag("short-numbers", "go.option.short-numbers", false);
    public static final Option<Footnotes> FOOTNOTES =
            Option.choice("footnotes", "go.option.footnotes", List.of(Footnotes.values()));
    public static final Option<Crop> CROP = Option.choice("crop", "go.option.crop", List.of(Crop.values()));
    public static final Option<Coordinates> COORDINATES =
            Option.choice("coordinates", "go.option.coordinates", List.of(Coordinates.values()));
    static final Option<Boolean> FOUR_SIDES = Option.flag("four-sides", "go.option.four-sides", false);
    public static final Option<Boolean> NAMES = Option.flag("names", "go.option.names", true);

    public static final List<Option<?>> ALL = List.of(
            VIEW, MOVES_PER_FIGURE, MOVES, BREAKS, SHORT_NUMBERS, FOOTNOTES, CROP, COORDINATES, FOUR_SIDES, NAMES);

    public enum View {
        FIGURE,
        POSITION
    }

    public enum Footnotes {
        AUTO,
        BOOK,
        EQUALS
    }

    public enum Crop {
        RECORD,
        WHOLE,
        STONES,
        /** Around all stones of a problem, in all its variations. Any other game is cropped as its record says. */
        PROBLEM,
        TOP_LEFT,
        TOP_RIGHT,
        BOTTOM_LEFT,
        BOTTOM_RIGHT
    }

    public enum Coordinates {
        LETTERS,
        NUMBERS
    }

    private FigureOptions() {}

    /** The only moves to show, if the options choose any. */
    public static Optional<IntRange> moves(OptionValues view) {
        return view.get(MOVES).stream().findFirst();
    }
}
