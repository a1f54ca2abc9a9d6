package boardbench.tromino.view;

import boardbench.draw.Axes;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Option;

/** How a tiling is drawn, whatever made it. */
public record Looks(Colouring colouring, boolean numbers, Axes axes) {
    public static final Option.Pick SHOW = Option.pick("tromino.option.show", "tiling", "hand", "counts");
    public static final Option.Pick COLOUR =
            Option.pick("tromino.option.colour", "depth", "order", "orientation", "neighbours");
    public static final Option.Pick WALK = Option.pick("tromino.option.walk", "depth", "levels");
    public static final Option.Flag NUMBERS = new Option.Flag("tromino.option.numbers", true);

    /** Stops on every line of the algorithm. Only the window offers it, so that {@code --step} always counts pieces. */
    public static final Option.Flag DETAILED = new Option.Flag("tromino.option.detailed", false);

    public static Looks of(Choices view, Axes axes) {
        return new Looks(view.constant(COLOUR, Colouring.class), view.isOn(NUMBERS), axes);
    }

    String label(int number) {
        return numbers ? Integer.toString(number) : "";
    }
}
