package boardbench.go.figure;

import boardbench.go.record.Game;
import boardbench.puzzle.Option;
import java.util.List;

/** The choices in how a game is cut into figures and drawn. */
public final class FigureOptions {
    public static final Option.Pick VIEW = Option.pick("go.option.view", "figure", "position");
    public static final Option.Whole PER_FIGURE = new Option.Whole("go.option.moves-per-figure", 0, Game.MOST_MOVES, 0);
    public static final Option.Flag BREAKS = new Option.Flag("go.option.breaks", false);
    public static final Option.Span MOVES = new Option.Span("go.option.moves", false);
    public static final Option.Flag SHORT = new Option.Flag("go.option.short-numbers", false);
    public static final Option.Pick FOOTNOTES = Option.pick("go.option.footnotes", "auto", "book", "equals");
    public static final Option.Pick CROP = Option.pick(
            "go.option.crop", "record", "whole", "stones", "top-left", "top-right", "bottom-left", "bottom-right");
    public static final Option.Pick COORDINATES = Option.pick("go.option.coordinates", "letters", "numbers");

    public static final List<Option> ALL =
            List.of(VIEW, PER_FIGURE, MOVES, BREAKS, SHORT, FOOTNOTES, CROP, COORDINATES);

    private FigureOptions() {}
}
