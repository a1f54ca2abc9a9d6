package boardbench.latin.solve.deduce;

import boardbench.i18n.Message;
import java.util.Locale;

/** The ways of making progress, easiest first. */
public enum DeductionRule {
    NAKED_SINGLE(Difficulty.EASY),
    HIDDEN_SINGLE(Difficulty.EASY),
    NAKED_SET(Difficulty.MEDIUM),
    HIDDEN_SET(Difficulty.MEDIUM),
    FISH(Difficulty.MEDIUM),
    TRIAL(Difficulty.HARD),
    /** No deduction: what is left was searched. */
    SEARCH(Difficulty.HARD),
    /** The end of a square that has no completion. */
    CONTRADICTION(Difficulty.EASY),
    /** A step that only says something. */
    REMARK(Difficulty.EASY);

    private final Difficulty difficulty;

    DeductionRule(Difficulty difficulty) {
        this.difficulty = difficulty;
    }

    public Difficulty difficulty() {
        return difficulty;
    }

    /** The name that programs see. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Message title() {
        return Message.of("latin.rule." + id());
    }
}
