package boardbench.tromino.view;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Ease;
import boardbench.draw.Picture;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Trace;
import boardbench.tromino.Call;
import boardbench.tromino.Quadrant;
import boardbench.tromino.Recursion;
import java.util.List;
import java.util.Objects;

/** The recursion in the order of a {@link Walk}. */
public record RecursionTrace(Recursion tiling, Walk walk, Looks looks) implements PieceTrace {
    public static RecursionTrace of(Recursion recursion, Choices view, Looks looks) {
        if (view.isOn(Looks.DETAILED) && recursion.root().side() <= Walk.Detailed.LONGEST_SIDE) {
            return new RecursionTrace(recursion, Walk.Detailed.of(recursion), looks);
        }
        return new RecursionTrace(
                recursion,
                view.is(Looks.WALK, "levels") ? new Walk.ByLevels(recursion) : new Walk.DepthFirst(recursion),
                looks);
    }

    @Override
    public int length() {
        return walk.length();
    }

    public Stop stop(int step) {
        return step == 0 ? Stop.START : walk.stop(step);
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
    public int stepLike(Trace other, int step) {
        if (step == other.length() || !(other instanceof RecursionTrace before)) {
            return length();
        }
        if (step == 0 || before.walk.getClass() == walk.getClass()) {
            return step;
        }
        Stop stop = before.stop(step);
        int newest = before.walk instanceof Walk.Detailed
                ? stop.placed()
                : stop.call().number();
        return newest == 0 ? 0 : stepOf(newest);
    }

    @Override
    public Message sentence(int step) {
        Call root = tiling.root();
        if (step == 0) {
            return root.level() == 0
                    ? Message.of("tromino.step.single")
                    : Message.of("tromino.step.start", root.side(), hole(root));
        }
        Stop stop = stop(step);
        Call call = stop.call();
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

    private Message hole(Call call) {
        return looks.axes().name(new Cell(call.holeRow(), call.holeColumn()));
    }

    /** The finished board is shown without the marks of its last step, as a result to look at or print. */
    @Override
    public Picture picture(int step, double phase) {
        Stop stop = step == length() && phase == 1
                ? new Stop(List.of(), Stop.Code.PLACE, tiling.pieces(), null)
                : stop(step);
        return new RecursionPicture(tiling, walk, stop, Ease.out(phase), looks);
    }
}
