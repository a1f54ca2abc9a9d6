package boardbench.puzzle;

import boardbench.board.Budget;
import java.util.List;

/** The least that can be said of a board: its verdict. */
public final class Summary<B> implements Analyst<B> {
    @Override
    public List<Option> options() {
        return List.of();
    }

    @Override
    public Analysis analyze(B board, Question<B> question, Budget budget) {
        Verdict verdict = question.format().solve(board, budget).verdict();
        return new Analysis().saying(verdict.headline()).saying(verdict.detail());
    }
}
