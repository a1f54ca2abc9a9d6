package boardbench.tromino.view;

import boardbench.draw.AxisLabels;
import boardbench.puzzle.Option;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.code.CodeLanguage;

/** The view options that apply to every kind of tiling. */
public record TilingViewOptions(
        PieceColouring colouring, boolean showsNumbers, AxisLabels axes, CodeLanguage language) {
    public static final Option.Choice SHOW = Option.choice("tromino.option.show", "tiling", "hand", "counts");
    public static final Option.Choice COLOUR =
            Option.choice("tromino.option.colour", "depth", "order", "orientation", "neighbours");
    public static final Option.Choice STEP_ORDER = Option.choice("tromino.option.walk", "depth", "levels");
    public static final Option.Flag NUMBERS = new Option.Flag("tromino.option.numbers", true);

    public static TilingViewOptions of(OptionValues view, AxisLabels axes) {
        return new TilingViewOptions(
                view.constant(COLOUR, PieceColouring.class), view.isOn(NUMBERS), axes, CodeLanguage.of(view));
    }
}
