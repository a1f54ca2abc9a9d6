package boardbench.puzzle;

import boardbench.board.BadInputException;
import boardbench.board.Budget;
import boardbench.board.text.Lines;
import boardbench.board.text.Sink;
import java.io.IOException;
import java.util.List;

/** One judge's way of asking a puzzle's question, and of wanting it answered. */
public interface Format<B> {
    /** The value of {@code --format}. */
    String id();

    /** Reads a whole input. */
    List<B> read(Lines in) throws BadInputException;

    /** Refuses a board that this judge has no way to be told. */
    default void requireWritable(B board) throws BadInputException {}

    /** Writes boards as an input that {@link #read} gives back. */
    void write(List<B> boards, Sink out) throws IOException;

    /** Solves a board. When the budget runs out, the verdict is {@link Verdict.Kind#UNDECIDED}. */
    Solution solve(B board, Budget budget);

    /** Writes what the judge wants between the answers to two boards. */
    default void separate(Sink out) throws IOException {}

    /** Like {@link #solve}, with whatever more it takes to show people why. */
    default Solution explain(B board, Budget budget) {
        return solve(board, budget);
    }

    /** What the window shows after each edit, which may leave the costliest part of {@link #explain} until it is asked for. */
    default Solution live(B board, Budget budget) {
        return explain(board, budget);
    }

    /** The ways in which judges of this kind differ. All formats of a puzzle have the same. */
    default List<Option> options() {
        return List.of();
    }

    default Choices choices() {
        return Choices.DEFAULTS;
    }

    /** This format with some of its options changed. */
    default Format<B> with(Choices changed) {
        return this;
    }
}
