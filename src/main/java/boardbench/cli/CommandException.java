package boardbench.cli;

import boardbench.i18n.Message;

/** Ends a command with one message and {@link ExitCode#BAD_INPUT}. */
final class CommandException extends Exception {
    private static final Message BROKEN_PIPE = Message.verbatim("");

    private final transient Message reason;

    CommandException(Message reason) {
        super(reason.key());
        this.reason = reason;
    }

    CommandException(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    Message reason() {
        return reason;
    }

    /** Ends a command without an error message, because the reader of its output has closed the pipe. */
    static CommandException brokenPipe() {
        return new CommandException(BROKEN_PIPE);
    }

    boolean isBrokenPipe() {
        return reason.equals(BROKEN_PIPE);
    }
}
