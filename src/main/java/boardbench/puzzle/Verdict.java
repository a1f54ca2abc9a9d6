package boardbench.puzzle;

import boardbench.i18n.Message;

/** Whether a board has an answer, as a headline and the reason or detail behind it. */
public record Verdict(Kind kind, Message headline, Message detail) {
    /** The ways in which solving can end. */
    public enum Kind {
        SOLVED,
        /** Time ran out, which never means "no". */
        UNDECIDED,
        IMPOSSIBLE
    }

    public static Verdict solved(Message headline, Message detail) {
        return new Verdict(Kind.SOLVED, headline, detail);
    }

    public static Verdict impossible(Message headline, Message reason) {
        return new Verdict(Kind.IMPOSSIBLE, headline, reason);
    }

    public static Verdict undecided() {
        return new Verdict(Kind.UNDECIDED, Message.of("puzzle.undecided"), Message.of("puzzle.undecided.detail"));
    }

    public boolean isSolved() {
        return kind == Kind.SOLVED;
    }

    /** The headline and the detail as one. */
    public Message fullMessage() {
        return Message.of("puzzle.verdict", headline, detail);
    }
}
