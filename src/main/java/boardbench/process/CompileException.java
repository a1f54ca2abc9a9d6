package boardbench.process;

/** A source file does not compile. */
public final class CompileException extends Exception {
    private static final long serialVersionUID = 1;

    private final String diagnostics;

    CompileException(String diagnostics) {
        super(diagnostics);
        this.diagnostics = diagnostics;
    }

    /** What the compiler printed. */
    public String diagnostics() {
        return diagnostics;
    }
}
