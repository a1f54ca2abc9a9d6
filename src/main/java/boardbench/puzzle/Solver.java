package boardbench.puzzle;

import boardbench.core.TaskMonitor;
import boardbench.text.FieldWriter;
import java.util.List;

/**
 * Solves the boards of one puzzle. If the monitor's time runs out, the verdict is {@link Verdict.Kind#UNDECIDED}.
 *
 * @param <B> the board
 * @param <T> the trace that shows the algorithm step by step
 */
public interface Solver<B, T extends Trace> {
    /** Finds the answer that a judge's format asks for, and does no other work. */
    Solution<T> solve(B board, JudgeFormat<B> format, TaskMonitor monitor);

    /** Like {@link #solve}, but also works out the steps that explain the answer to a person. */
    default Solution<T> explain(B board, JudgeFormat<B> format, TaskMonitor monitor) {
        return solve(board, format, monitor);
    }

    /** Like {@link #explain}, but may leave a very slow search undecided. The window calls this after every edit. */
    default Solution<T> explainAfterEdit(B board, JudgeFormat<B> format, TaskMonitor monitor) {
        return explain(board, format, monitor);
    }

    /** The output that the judge expects for an input of these boards. They are solved as it is written. */
    default FieldWriter.Content expectedOutput(List<B> boards, JudgeFormat<B> format, TaskMonitor monitor) {
        return out -> {
            for (int i = 0; i < boards.size(); i++) {
                if (i > 0) {
                    format.writeSeparator(out);
                }
                solve(boards.get(i), format, monitor).write(out);
            }
        };
    }
}
