package boardbench.match3;

import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What became of a board: its first elimination, and the cascade if one was asked for. */
record Cleared(
        TilesFormat format, Elimination first, @Nullable Cascade cascade) implements Solution {
    @Override
    public Verdict verdict() {
        if (first.cleared() == 0) {
            return Verdict.solved(Message.of("match3.verdict.still"), Message.of("match3.verdict.still.detail"));
        }
        if (cascade == null) {
            return Verdict.solved(
                    Message.of("match3.verdict.cleared", first.cleared()), Message.of("match3.verdict.once"));
        }
        if (cascade.isStill()) {
            return Verdict.solved(
                    Message.of("match3.verdict.cleared", cascade.cleared()),
                    Message.of("match3.verdict.rounds", cascade.rounds()));
        }
        return new Verdict(
                Verdict.Kind.UNDECIDED,
                Message.of("puzzle.undecided"),
                Message.of("match3.verdict.restless", cascade.rounds()));
    }

    Tiles result() {
        return cascade == null ? first.after() : cascade.result();
    }

    @Override
    public void write(Sink out) throws IOException {
        if (verdict().isSolved()) {
            format.writeBoard(result(), out);
        }
    }

    @Override
    public Trace trace(Choices view) {
        return new RoundsTrace(first, cascade);
    }
}
