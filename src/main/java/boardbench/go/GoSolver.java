package boardbench.go;

import boardbench.core.TaskMonitor;
import boardbench.go.model.Game;
import boardbench.go.view.GoTrace;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Solver;

/** Numbers the moves of a game's main line. */
public final class GoSolver implements Solver<Game, GoTrace> {
    @Override
    public Solution<GoTrace> solve(Game game, JudgeFormat<Game> format, TaskMonitor monitor) {
        return GoSolution.of(game);
    }
}
