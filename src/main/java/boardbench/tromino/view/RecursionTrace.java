package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.draw.Easing;
import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.puzzle.OptionValues;
import boardbench.puzzle.Trace;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The recursion in the order of a {@link StepOrder}. */
public record RecursionTrace(LazyTiling tiling, StepOrder walk, TilingViewOptions looks) implements TrominoTrace {
    public static RecursionTrace of(LazyTiling recursion, OptionValues view, TilingViewOptions looks) {
        if (view.isOn(TilingViewOptions.DETAILED) && recursion.root().side() <= StepOrder.Detailed.MAX_SIDE) {
            return new RecursionTrace(recursion, StepOrder.Detailed.of(recursion), looks);
        }
        return new RecursionTrace(
                recursion,
                view.is(TilingViewOptions.WALK, "levels")
                        ? new StepOrder.ByLevels(recursion)
                        : new StepOrder.DepthFirst(recursion),
                looks);
    }

    @Override
    public int pieceAt(Cell cell) {
        return tiling.numberAt(cell.row(), cell.column());
    }

    @Override
    public Optional<RecursionTrace> recursion() {
        return Optional.of(this);
    }

    @Override
    public int length() {
        return walk.length();
    }

    public RecursionStep stop(int step) {
        return step == 0 ? RecursionStep.START : walk.stop(step);
    }

    @Override
    public int stepOf(int number) {
        return walk.stepOf(number);
    }

    /** The next step that is not inside the current call's own calls. */
    public int over(int step) {
        return step == 0 ? Math.min(1, length()) : walk.after(step, 0);
    }

    /** The next step outside the call that made the current one; on single lines, outside the current one. */
    public int out(int step) {
        return step == 0 ? length() : walk.after(step, 1);
    }

    /** The same piece stays the newest. */
    @Override
    public int correspondingStep(Trace other, int step) {
        if (step == other.length() || !(other instanceof RecursionTrace before)) {
            return length();
        }
        if (step == 0 || before.walk.getClass() == walk.getClass()) {
            return step;
        }
        RecursionStep stop = before.stop(step);
        int newest = before.walk instanceof StepOrder.Detailed
                ? stop.placed()
                : stop.call().number();
        return newest == 0 ? 0 : stepOf(newest);
    }

    @Override
    public Message caption(int step) {
        RecursiveCall root = tiling.root();
        if (step == 0) {
            return root.level() == 0
                    ? Message.of("tromino.step.single")
                    : Message.of("tromino.step.start", root.side(), hole(root));
        }
        RecursionStep stop = stop(step);
        RecursiveCall call = stop.call();
        Quadrant quadrant = Objects.requireNonNullElse(stop.quadrant(), call.holeQuadrant());
        String key = switch (stop.line()) {
            case ENTER -> "tromino.step.enter";
            case TEST -> call.level() == 0 ? "tromino.step.return" : "tromino.step.larger";
            case FIND -> "tromino.step.find";
            case PLACE ->
                step == length()
                        ? "tromino.step.last"
                        : call.level() == 1 ? "tromino.step.smallest" : "tromino.step.piece";
            case LOOP -> "tromino.step.loop";
            case CALL -> quadrant == call.holeQuadrant() ? "tromino.step.call.hole" : "tromino.step.call.piece";
        };
        return Message.of(key, call.side(), quadrant.title(), call.number(), hole(call));
    }

    private Message hole(RecursiveCall call) {
        return looks.axes().name(new Cell(call.holeRow(), call.holeColumn()));
    }

    /** The finished board is shown without the marks of its last step, as a result to look at or print. */
    @Override
    public Picture picture(int step, double phase) {
        RecursionStep stop = step == length() && phase == 1
                ? new RecursionStep(List.of(), RecursionStep.Code.PLACE, tiling.pieces(), null)
                : stop(step);
        return new RecursionPicture(tiling, walk, stop, Easing.out(phase), looks);
    }
}
