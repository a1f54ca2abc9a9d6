package boardbench.latin.view;

import boardbench.i18n.Message;
import boardbench.latin.model.LatinSquare;
import boardbench.option.Option;
import boardbench.option.OptionValues;
import java.util.Optional;

/** The options that hide or show a square's solution. */
public final class LatinViewOptions {
    /** Whether a square in Play mode shows its steps and its answer, which are hidden by default. */
    public static final Option<Boolean> REVEAL = flag("reveal", "latin.option.reveal", true);

    /** Whether a square in Edit mode shows only its givens. */
    public static final Option<Boolean> HIDE = flag("hide-solution", "latin.option.hide-solution", false);

    private LatinViewOptions() {}

    private static Option<Boolean> flag(String id, String key, boolean forPlay) {
        return Option.flag(id, key, false)
                .appliesWhen(context -> context.board() instanceof LatinSquare square
                                && square.playState().playing() != forPlay
                        ? Optional.of(Message.of(key))
                        : Optional.empty());
    }

    /** Whether the view options hide the square's steps and its answer. */
    public static boolean isSolutionHidden(LatinSquare square, OptionValues view) {
        return square.playState().playing() ? !view.get(REVEAL) : view.get(HIDE);
    }
}
