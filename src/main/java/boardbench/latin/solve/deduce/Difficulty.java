package boardbench.latin.solve.deduce;

import boardbench.i18n.Message;
import java.util.Locale;

/** What it takes to solve a puzzle: singles alone, sets or fish as well, or more than those. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Message title() {
        return Message.of("latin.option.difficulty." + id());
    }
}
