package boardbench.puzzle;

import boardbench.i18n.Message;

/** Whether a board has a solution, with a short headline and a detail or reason for the user. */
public record Verdict(Kind kind, Message headline, Message detail) {
    /** The ways in which solving can end. */
    public enum Kind {
        SOLVED,
        /** The search ran out of time. The board may or may not have a solution. */
        UNDECIDED,
        IMPOSSIBLE
    }

    public static Verdict solved(Message headline, Message detail) {
        return new Verdict(Kind.SOLVED, headline, detail);
    }

    public static Verdict impossible(Message headline, Message reason) {
        return new Verdict(Kind.IMPOSSIBLE, headline, reason);
    }

    public static Verdict undecided(Message headline, Message detail) {
        return new Verdict(Kind.UNDECIDED, headline, detail);
    }

    public static Verdict undecided() {
        return undecided(Message.of("puzzle.undecided"), Message.of("puzzle.undecided.detail"));
    }

    public boolean isSolved() {
        return kind == Kind.SOLVED;
    }

    /** The headline and the detail in one message. */
    public Message fullMessage() {
        return Message.of("puzzle.verdict", headline, detail);
    }
}
