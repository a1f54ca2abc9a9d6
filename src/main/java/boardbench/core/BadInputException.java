package boardbench.core;

import boardbench.i18n.Message;

/** Thrown when an input cannot be used. Readers report every kind of invalid input with this exception. */
public class BadInputException extends Exception {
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
