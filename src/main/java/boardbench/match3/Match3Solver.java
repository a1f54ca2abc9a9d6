package boardbench.match3;

import boardbench.core.TaskMonitor;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Cascade;
import boardbench.match3.view.Match3Trace;
import boardbench.option.OptionValues;
import boardbench.puzzle.JudgeFormat;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Solver;
import java.util.OptionalInt;

/** Runs one elimination, or repeats it until the board is stable if the format asks for a cascade. */
public final class Match3Solver implements Solver<Match3Board, Match3Trace> {
    @Override
    public Solution<Match3Trace> solve(Match3Board board, JudgeFormat<Match3Board> judgeFormat, TaskMonitor monitor) {
        Match3Format format = Match3Format.from(judgeFormat);
        OptionValues options = format.optionValues();
        OptionalInt seed = options.get(Match3Format.REFILL)
                ? OptionalInt.of(options.get(Match3Format.REFILL_SEED))
                : OptionalInt.empty();
        return new Match3Solution(
                format, new Elimination(board), format.cascades() ? new Cascade(board, seed, monitor) : null);
    }
}
