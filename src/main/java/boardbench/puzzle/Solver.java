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
    /** How much a solution must hold. A solver that needs no extra work for its steps can ignore this. */
    enum Detail {
        /** Only the answer that the judge's format asks for. */
        ANSWER,
        /** Also the steps that explain it, but a very slow search may stay undecided. The window asks after every edit. */
        QUICK_STEPS,
        STEPS
    }

    Solution<T> solve(B board, JudgeFormat<B> format, Detail detail, TaskMonitor monitor);

    default Solution<T> solve(B board, JudgeFormat<B> format, TaskMonitor monitor) {
        return solve(board, format, Detail.ANSWER, monitor);
    }

    default Solution<T> explain(B board, JudgeFormat<B> format, TaskMonitor monitor) {
        return solve(board, format, Detail.STEPS, monitor);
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
