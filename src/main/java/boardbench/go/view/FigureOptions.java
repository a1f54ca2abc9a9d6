package boardbench.go.view;

import boardbench.go.model.Game;
import boardbench.puzzle.Option;
import java.util.List;

/** The options that control how a game is split into figures and drawn. */
public final class FigureOptions {
    public static final Option.Choice VIEW = Option.choice("go.option.view", "figure", "position");
    public static final Option.Int MOVES_PER_FIGURE =
            new Option.Int("go.option.moves-per-figure", 0, Game.MAX_MOVES, 0);
    public static final Option.Flag BREAKS = new Option.Flag("go.option.breaks", false);
    public static final Option.Ranges MOVES = new Option.Ranges("go.option.moves", false);
    public static final Option.Flag SHORT_NUMBERS = new Option.Flag("go.option.short-numbers", false);
    public static final Option.Choice FOOTNOTES = Option.choice("go.option.footnotes", "auto", "book", "equals");
    public static final Option.Choice CROP = Option.choice(
            "go.option.crop", "record", "whole", "stones", "top-left", "top-right", "bottom-left", "bottom-right");
    public static final Option.Choice COORDINATES = Option.choice("go.option.coordinates", "letters", "numbers");
    static final Option.Flag FOUR_SIDES = new Option.Flag("go.option.four-sides", false);
    public static final Option.Flag NAMES = new Option.Flag("go.option.names", true);

    public static final List<Option> ALL = List.of(
            VIEW, MOVES_PER_FIGURE, MOVES, BREAKS, SHORT_NUMBERS, FOOTNOTES, CROP, COORDINATES, FOUR_SIDES, NAMES);

    private FigureOptions() {}
}
