package boardbench.latin.solve.deduce;

import boardbench.i18n.Message;
import java.util.Locale;

/** The kinds of step. The solving rules come first, in order of difficulty. */
public enum DeductionRule {
    /** A cell has only one candidate left. */
    NAKED_SINGLE(Difficulty.EASY),
    /** A symbol has only one possible cell in a row or column. */
    HIDDEN_SINGLE(Difficulty.EASY),
    /** k cells of a line have only k candidates between them, so no other cell of the line can hold those symbols. */
    NAKED_SET(Difficulty.MEDIUM),
    /** k symbols fit only in k cells of a line, so those cells can hold no other symbol. */
    HIDDEN_SET(Difficulty.MEDIUM),
    /** In k rows, a symbol fits only in k columns, so no other row can have it in those columns (or vice versa). */
    FISH(Difficulty.MEDIUM),
    /** Assuming a candidate leads to a contradiction through singles alone, so the candidate is removed. */
    TRIAL(Difficulty.HARD),
    /** No rule applied, so the remaining cells were filled by a search. */
    SEARCH(Difficulty.HARD),
    /** The last step for a square that has no completion. */
    CONTRADICTION(Difficulty.EASY),
    /** A step that explains something and changes nothing. */
    REMARK(Difficulty.EASY);

    private final Difficulty difficulty;

    DeductionRule(Difficulty difficulty) {
        this.difficulty = difficulty;
    }

    public Difficulty difficulty() {
        return difficulty;
    }

    /** The rule's name in JSON output and in message keys. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Message title() {
        return Message.of("latin.rule." + id());
    }
}
