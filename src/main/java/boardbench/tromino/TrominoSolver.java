package boardbench.tromino;

import boardbench.core.TaskMonitor;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Solver;
import boardbench.tromino.io.TrominoFormat;
import boardbench.tromino.model.TrominoBoard;
import boardbench.tromino.view.TrominoTrace;

/** Tiles a board: by the recursion if its side is a power of two, and otherwise strip by strip. */
public final class TrominoSolver implements Solver<TrominoBoard, TrominoTrace> {
    @Override
    public Solution<TrominoTrace> solve(TrominoBoard board, JudgeFormat<TrominoBoard> format, TaskMonitor monitor) {
        return TrominoSolution.of(board, TrominoFormat.from(format), monitor);
    }
}
