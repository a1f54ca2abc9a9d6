package boardbench.cli;

import boardbench.board.Message;

/** Ends a command with one message and {@link Exit#BAD_INPUT}. */
final class Refusal extends Exception {
    private static final Message UNHEARD = Message.verbatim("");

    private final transient Message reason;

    Refusal(Message reason) {
        super(reason.key());
        this.reason = reason;
    }

    Refusal(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    Message reason() {
        return reason;
    }

    /** Ends a command quietly, since nobody reads its output any more. */
    static Refusal unheard() {
        return new Refusal(UNHEARD);
    }

    boolean isUnheard() {
        return reason.equals(UNHEARD);
    }
}
