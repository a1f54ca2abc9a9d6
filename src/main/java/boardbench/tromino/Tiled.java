package boardbench.tromino;

import boardbench.board.Budget;
import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import boardbench.tromino.solve.HoleCounts;
import boardbench.tromino.solve.Obstacle;
import boardbench.tromino.solve.Peeling;
import boardbench.tromino.view.HolesPicture;
import boardbench.tromino.view.Looks;
import boardbench.tromino.view.MosaicTrace;
import boardbench.tromino.view.RecursionTrace;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of a board: its tiling by the recursion or by peeling, or the reason why it has none. */
final class Tiled implements Solution {
    private final Floor floor;
    private final FloorFormat format;
    private final Verdict verdict;
    private final @Nullable Tiling tiling;
    private final @Nullable Peeling peeling;
    private @Nullable HoleCounts holeCounts;

    private Tiled(
            Floor floor, FloorFormat format, Verdict verdict, @Nullable Tiling tiling, @Nullable Peeling peeling) {
        this.floor = floor;
        this.format = format;
        this.verdict = verdict;
        this.tiling = tiling;
        this.peeling = peeling;
    }

    static Tiled of(Floor floor, FloorFormat format, Budget budget) {
        Message headline = Message.of("tromino.verdict.tiled", floor.area() / 3);
        if (floor.isClassic()) {
            Recursion recursion = new Recursion(floor, format.order());
            Message detail =
                    Message.of("tromino.verdict.recursion", recursion.root().level());
            return new Tiled(floor, format, Verdict.solved(headline, detail), recursion, null);
        }
        Obstacle obstacle = Obstacle.of(floor);
        if (obstacle != null) {
            return new Tiled(
                    floor,
                    format,
                    Verdict.impossible(Message.of("tromino.verdict.none"), obstacle.reason(floor)),
                    null,
                    null);
        }
        Peeling peeling = Peeling.of(floor, budget).orElse(null);
        return peeling == null
                ? new Tiled(floor, format, Verdict.undecided(), null, null)
                : new Tiled(
                        floor,
                        format,
                        Verdict.solved(headline, Message.of("tromino.verdict.peeled")),
                        peeling.mosaic(),
                        peeling);
    }

    @Override
    public Verdict verdict() {
        return verdict;
    }

    Optional<Tiling> tiling() {
        return Optional.ofNullable(tiling);
    }

    @Override
    public void write(Sink out) throws IOException {
        if (tiling != null) {
            TilingWriter.write(tiling, format, out);
        }
    }

    @Override
    public Trace trace(Choices view) {
        Looks looks = Looks.of(view, format.axes(floor));
        if (view.is(Looks.SHOW, "hand") && floor.suitsHands()) {
            return MosaicTrace.byHand(floor, looks);
        }
        if (view.is(Looks.SHOW, "counts") && HoleCounts.suit(floor)) {
            return HolesPicture.counts(floor, holeCounts(), looks);
        }
        if (tiling instanceof Recursion recursion) {
            return RecursionTrace.of(recursion, view, looks);
        }
        return peeling == null ? HolesPicture.untiled(floor, verdict, looks) : MosaicTrace.peeled(peeling, looks);
    }

    private synchronized HoleCounts holeCounts() {
        if (holeCounts == null) {
            holeCounts = new HoleCounts(floor.rows(), floor.columns());
        }
        return holeCounts;
    }
}
