package boardbench.document;

import boardbench.board.Budget;
import boardbench.board.text.Sink;
import boardbench.puzzle.Format;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers the boards of one input, one after the other, as their judge wants. */
public final class Answers {
    private Answers() {}

    /** A board, counted from 1, that has no answer. */
    public record Unanswered(int board, Verdict verdict) {}

    public static <B> List<Unanswered> write(Format<B> format, List<B> boards, Budget budget, Sink out)
            throws IOException {
        return write(format, boards, budget, out, () -> {});
    }

    /** The same, running {@code solved} each time that an answer is about to be written. */
    public static <B> List<Unanswered> write(Format<B> format, List<B> boards, Budget budget, Sink out, Runnable solved)
            throws IOException {
        List<Unanswered> unanswered = new ArrayList<>();
        for (int i = 0; i < boards.size(); i++) {
            budget.reach((double) i / boards.size());
            if (i > 0) {
                format.separate(out);
            }
            Solution solution = format.solve(boards.get(i), budget);
            solved.run();
            solution.write(out);
            if (!solution.verdict().isSolved()) {
                unanswered.add(new Unanswered(i + 1, solution.verdict()));
            }
        }
        return unanswered;
    }
}
