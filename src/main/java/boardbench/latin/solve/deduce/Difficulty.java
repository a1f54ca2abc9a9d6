package boardbench.latin.solve.deduce;

import boardbench.i18n.Message;
import java.util.Locale;

/** How hard a puzzle is: easy needs only singles, medium also needs sets or fish, and hard needs more. */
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
