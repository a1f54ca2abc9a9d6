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

/** The steps of the recursive tiling, in the order given by a {@link StepOrder}. */
public record RecursionTrace(LazyTiling tiling, StepOrder stepOrder, TilingViewOptions options)
        implements TrominoTrace {
    public static RecursionTrace of(LazyTiling tiling, OptionValues view, TilingViewOptions options) {
        if (view.isOn(TilingViewOptions.DETAILED) && tiling.root().side() <= StepOrder.Detailed.MAX_SIDE) {
            return new RecursionTrace(tiling, StepOrder.Detailed.of(tiling), options);
        }
        return new RecursionTrace(
                tiling,
                view.is(TilingViewOptions.STEP_ORDER, "levels")
                        ? new StepOrder.ByLevels(tiling)
                        : new StepOrder.DepthFirst(tiling),
                options);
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
        return stepOrder.length();
    }

    public RecursionStep stepAt(int step) {
        return step == 0 ? RecursionStep.START : stepOrder.stepAt(step);
    }

    @Override
    public int stepOf(int number) {
        return stepOrder.stepOf(number);
    }

    /** The next step after the current call's nested calls. */
    public int stepOver(int step) {
        return step == 0 ? Math.min(1, length()) : stepOrder.stepAfterReturn(step, 0);
    }

    /**
     * The first step after the current call's caller returns. In detailed mode, it is the first step after the current
     * call returns.
     */
    public int stepOut(int step) {
        return step == 0 ? length() : stepOrder.stepAfterReturn(step, 1);
    }

    /** Finds the step at which the most recently placed piece is the same as in the other trace. */
    @Override
    public int correspondingStep(Trace other, int step) {
        if (step == other.length() || !(other instanceof RecursionTrace before)) {
            return length();
        }
        if (step == 0 || before.stepOrder.getClass() == stepOrder.getClass()) {
            return step;
        }
        RecursionStep recursionStep = before.stepAt(step);
        int newest = before.stepOrder instanceof StepOrder.Detailed
                ? recursionStep.placedCount()
                : recursionStep.call().number();
        return newest == 0 ? 0 : stepOf(newest);
    }

    @Override
    public Message caption(int step) {
        RecursiveCall root = tiling.root();
        if (step == 0) {
            return root.level() == 0
                    ? Message.of("tromino.step.single")
                    : Message.of("tromino.step.start", root.side(), holeName(root));
        }
        RecursionStep recursionStep = stepAt(step);
        RecursiveCall call = recursionStep.call();
        Quadrant quadrant = Objects.requireNonNullElse(recursionStep.quadrant(), call.holeQuadrant());
        String key = switch (recursionStep.line()) {
            case ENTER -> "tromino.step.enter";
            case TEST -> call.level() == 0 ? "tromino.step.return" : "tromino.step.larger";
            case FIND -> "tromino.step.find";
            case PLACE -> {
                if (step == length()) {
                    yield "tromino.step.last";
                }
                yield call.level() == 1 ? "tromino.step.smallest" : "tromino.step.piece";
            }
            case LOOP -> "tromino.step.loop";
            case CALL -> quadrant == call.holeQuadrant() ? "tromino.step.call.hole" : "tromino.step.call.piece";
        };
        return Message.of(key, call.side(), quadrant.title(), call.number(), holeName(call));
    }

    private Message holeName(RecursiveCall call) {
        return options.axes().name(new Cell(call.holeRow(), call.holeColumn()));
    }

    /**
     * The finished board is drawn without the marks of its last step, so that it is a clean result to view or print.
     */
    @Override
    public Picture picture(int step, double phase) {
        RecursionStep recursionStep = step == length() && phase == 1
                ? new RecursionStep(List.of(), RecursionStep.CodeLine.PLACE, tiling.pieceCount(), null)
                : stepAt(step);
        return new RecursionPicture(tiling, stepOrder, recursionStep, Easing.out(phase), options);
    }
}
