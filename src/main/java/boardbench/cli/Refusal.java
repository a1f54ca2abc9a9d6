package boardbench.cli;

import boardbench.board.Message;

/** Ends a command with one message and {@link Exit#BAD_INPUT}. */
final class Refusal extends Exception {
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
}
