package boardbench.core;

import boardbench.i18n.Message;

/** An input that cannot be used. It is the only way in which reading a board fails. */
public final class BadInputException extends Exception {
    private final transient InputProblem problem;

    public BadInputException(InputProblem problem) {
        super(problem.message().key());
        this.problem = problem;
    }

    public BadInputException(Message message) {
        this(InputProblem.of(message));
    }

    public InputProblem problem() {
        return problem;
    }
}
