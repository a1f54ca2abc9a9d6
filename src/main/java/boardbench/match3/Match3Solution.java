package boardbench.match3;

import boardbench.core.TaskMonitor;
import boardbench.i18n.Message;
import boardbench.match3.io.Match3Format;
import boardbench.match3.model.Elimination;
import boardbench.match3.model.Match3Board;
import boardbench.match3.solve.Cascade;
import boardbench.match3.view.Match3Trace;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import java.io.IOException;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The result of solving a board: its first elimination, and the whole cascade if the format asks for one. */
record Match3Solution(
        Match3Format format,
        Elimination firstElimination,
        @Nullable Cascade cascade) implements Solution<Match3Trace> {
    /** Runs one elimination, or repeats it until the board is stable if the format asks for a cascade. */
    static Match3Solution of(Match3Board board, Match3Format format, TaskMonitor monitor) {
        OptionValues options = format.optionValues();
        OptionalInt seed = options.get(Match3Format.REFILL)
                ? OptionalInt.of(options.get(Match3Format.REFILL_SEED))
                : OptionalInt.empty();
        return new Match3Solution(
                format, new Elimination(board), format.cascades() ? new Cascade(board, seed, monitor) : null);
    }

    @Override
    public Verdict verdict() {
        if (firstElimination.clearedCount() == 0) {
            return Verdict.solved(Message.of("match3.verdict.stable"), Message.of("match3.verdict.stable.detail"));
        }
        if (cascade == null) {
            return Verdict.solved(
                    Message.of("match3.verdict.cleared", firstElimination.clearedCount()),
                    Message.of("match3.verdict.once"));
        }
        if (cascade.isStable()) {
            return Verdict.solved(
                    Message.of("match3.verdict.cleared", cascade.clearedCount()),
                    Message.of("match3.verdict.rounds", cascade.rounds()));
        }
        return Verdict.undecided(
                Message.of("puzzle.undecided"), Message.of("match3.verdict.unfinished", cascade.rounds()));
    }

    private Match3Board result() {
        return cascade == null ? firstElimination.after() : cascade.result();
    }

    @Override
    public void write(FieldWriter out) throws IOException {
        if (verdict().isSolved()) {
            format.writeBoard(result(), out);
        }
    }

    @Override
    public Match3Trace trace(OptionValues view) {
        return new Match3Trace(firstElimination, cascade);
    }
}
