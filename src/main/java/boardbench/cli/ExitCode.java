package boardbench.cli;

/** The exit codes. Scripts depend on them. */
public final class ExitCode {
    /** The command succeeded. */
    public static final int DONE = 0;

    /** A board has no solution, or an answer is wrong. */
    public static final int NO = 1;

    /** The input or the command line is invalid, or the command could not be carried out. */
    public static final int BAD_INPUT = 2;

    /** The time limit was reached before the result was known, or a testlib checker was given a broken test. */
    public static final int UNDECIDED = 3;

    private ExitCode() {}
}
