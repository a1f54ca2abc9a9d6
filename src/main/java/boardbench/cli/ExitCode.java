package boardbench.cli;

/** The exit codes. Scripts depend on them. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int NO = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNDECIDED = 3;

    private ExitCode() {}
}
