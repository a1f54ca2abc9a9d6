package boardbench.tromino.view;

import boardbench.draw.AxisLabels;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import boardbench.puzzle.code.CodeLanguage;
import java.util.List;

/** The view options that apply to every kind of tiling. */
public record TilingViewOptions(
        PieceColouring colouring, boolean showsNumbers, AxisLabels axes, CodeLanguage language) {
    public static final Option<Show> SHOW = Option.choice("show", "tromino.option.show", List.of(Show.values()));
    public static final Option<PieceColouring> COLOUR =
            Option.choice("colour", "tromino.option.colour", List.of(PieceColouring.values()));
    public static final Option<Walk> STEP_ORDER = Option.choice("walk", "tromino.option.walk", List.of(Walk.values()));
    public static final Option<Boolean> NUMBERS = Option.flag("numbers", "tromino.option.numbers", true);

    public enum Show {
        TILING,
        HAND,
        COUNTS
    }

    public enum Walk {
        DEPTH,
        LEVELS
    }

    public static TilingViewOptions of(OptionValues view, AxisLabels axes) {
        return new TilingViewOptions(view.get(COLOUR), view.get(NUMBERS), axes, view.get(CodeLanguage.OPTION));
    }
}
