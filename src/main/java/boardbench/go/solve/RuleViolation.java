package boardbench.go.solve;

import boardbench.i18n.Message;
import java.util.Locale;

/** The ways in which a move can be illegal. Real records contain such moves, so they are reported but still played. */
public enum RuleViolation {
    OCCUPIED,
    KO,
    SUICIDE,
    /** The same colour played the previous move. This usually means that the record was copied wrongly. */
    SAME_COLOUR;

    public Message reason() {
        return Message.of("go.violation." + name().toLowerCase(Locale.ROOT));
    }
}
