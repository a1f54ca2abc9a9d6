package boardbench.go.solve;

import boardbench.i18n.Message;
import java.util.Locale;

/** What is wrong with a move. Real records have such moves, so they are played all the same. */
public enum RuleViolation {
    OCCUPIED,
    KO,
    SUICIDE,
    /** No breach of the rules, but a likely slip in copying: the same colour played the move before. */
    SAME_COLOUR;

    public Message reason() {
        return Message.of("go.fault." + name().toLowerCase(Locale.ROOT));
    }
}
