package boardbench.board;

/** An input that cannot be used. It is the only way in which reading a board fails. */
public final class BadInputException extends Exception {
    private final transient Problem problem;

    public BadInputException(Problem problem) {
        super(problem.message().key());
        this.problem = problem;
    }

    public BadInputException(Message message) {
        this(Problem.of(message));
    }

    public Problem problem() {
        return problem;
    }
}
