package boardbench.tromino.view;

import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.util.List;

/** Divides the recursion into steps, and decides their order. */
public sealed interface StepOrder permits StepOrder.DepthFirst, StepOrder.BreadthFirst, LineByLineOrder {
    int length();

    /** The state at a step. Steps are numbered from 1. */
    RecursionStep stepAt(int step);

    /** The step at which a piece is placed. */
    int stepOf(int number);

    /** Whether a call's piece is among the first {@code placed}. */
    default boolean hasPlaced(RecursiveCall call, int placed) {
        return call.number() <= placed;
    }

    /** The first step after the call {@code levelsUp} above the current one has returned, or else the last step. */
    int stepAfterReturn(int step, int levelsUp);

    /** One piece per step, in the order in which the recursion places them. */
    record DepthFirst(LazyTiling tiling) implements StepOrder {
        @Override
        public int length() {
            return tiling.pieceCount();
        }

        @Override
        public RecursionStep stepAt(int step) {
            return new RecursionStep(tiling.callStack(step), RecursionStep.CodeLine.PLACE, step, null);
        }

        @Override
        public int stepOf(int number) {
            return number;
        }

        @Override
        public int stepAfterReturn(int step, int levelsUp) {
            List<RecursiveCall> stack = tiling.callStack(step);
            return Math.min(
                    length(),
                    stack.get(Math.max(0, stack.size() - 1 - levelsUp)).lastNumber() + 1);
        }
    }

    /**
     * One piece per step, breadth first: all squares of one size come before the next size, as in the proof by
     * induction.
     */
    record BreadthFirst(LazyTiling tiling) implements StepOrder {
        @Override
        public int length() {
            return tiling.pieceCount();
        }

        @Override
        public RecursionStep stepAt(int step) {
            return new RecursionStep(
                    tiling.callStack(tiling.callWithRank(step).number()), RecursionStep.CodeLine.PLACE, step, null);
        }

        @Override
        public int stepOf(int number) {
            return tiling.call(number).rank();
        }

        @Override
        public boolean hasPlaced(RecursiveCall call, int placed) {
            return call.rank() <= placed;
        }

        /**
         * No call returns before the last level, so Step Over finishes the level and Step Out goes to the last step.
         */
        @Override
        public int stepAfterReturn(int step, int levelsUp) {
            return levelsUp > 0 || step == length()
                    ? length()
                    : RecursiveCall.pieceCount(stepAt(step + 1).stack().size());
        }
    }
}
