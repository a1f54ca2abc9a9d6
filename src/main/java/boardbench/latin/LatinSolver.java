package boardbench.latin;

import boardbench.core.TaskMonitor;
import boardbench.latin.io.LatinFormat;
import boardbench.latin.model.LatinSquare;
import boardbench.latin.view.LatinTrace;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Solver;

/** Completes Latin squares. */
public final class LatinSolver implements Solver<LatinSquare, LatinTrace> {
    @Override
    public Solution<LatinTrace> solve(LatinSquare board, JudgeFormat<LatinSquare> format, TaskMonitor monitor) {
        return LatinSolution.of(board, format.equals(LatinFormat.GRID), monitor);
    }

    @Override
    public Solution<LatinTrace> explain(LatinSquare board, JudgeFormat<LatinSquare> format, TaskMonitor monitor) {
        return LatinSolution.explained(board, format.equals(LatinFormat.GRID), monitor);
    }

    @Override
    public Solution<LatinTrace> explainAfterEdit(
            LatinSquare board, JudgeFormat<LatinSquare> format, TaskMonitor monitor) {
        return LatinSolution.afterEdit(board, format.equals(LatinFormat.GRID), monitor);
    }
}
