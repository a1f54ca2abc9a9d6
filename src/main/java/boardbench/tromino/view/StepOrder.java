package boardbench.tromino.view;

import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Divides the recursion into steps, and decides their order. */
public sealed interface StepOrder {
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
    record ByLevels(LazyTiling tiling) implements StepOrder {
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

    /** One step for every line of every call, including the calls for a single cell. */
    record Detailed(List<RecursionStep> steps) implements StepOrder {
        public static final int MAX_SIDE = 32;

        static Detailed of(LazyTiling tiling) {
            List<RecursionStep> steps = new ArrayList<>(List.of(RecursionStep.START));
            addSteps(tiling, List.of(tiling.root()), steps);
            return new Detailed(steps);
        }

        private static void addSteps(LazyTiling tiling, List<RecursiveCall> stack, List<RecursionStep> steps) {
            RecursiveCall call = stack.get(stack.size() - 1);
            int before = steps.get(steps.size() - 1).placedCount();
            steps.add(new RecursionStep(stack, RecursionStep.CodeLine.ENTER, before, null));
            steps.add(new RecursionStep(stack, RecursionStep.CodeLine.TEST, before, null));
            if (call.level() == 0) {
                return;
            }
            steps.add(new RecursionStep(stack, RecursionStep.CodeLine.FIND, before, null));
            steps.add(new RecursionStep(stack, RecursionStep.CodeLine.PLACE, call.number(), null));
            for (Quadrant quadrant : tiling.order()) {
                int placed = steps.get(steps.size() - 1).placedCount();
                steps.add(new RecursionStep(stack, RecursionStep.CodeLine.LOOP, placed, quadrant));
                steps.add(new RecursionStep(stack, RecursionStep.CodeLine.CALL, placed, quadrant));
                addSteps(
                        tiling,
                        Stream.concat(stack.stream(), Stream.of(tiling.child(call, quadrant)))
                                .toList(),
                        steps);
            }
        }

        @Override
        public int length() {
            return steps.size() - 1;
        }

        @Override
        public RecursionStep stepAt(int step) {
            return steps.get(step);
        }

        @Override
        public int stepOf(int number) {
            return findNext(0, candidate -> candidate.placedCount() == number);
        }

        /** As in a debugger, Step Over goes to the next line of the same call. */
        @Override
        public int stepAfterReturn(int step, int levelsUp) {
            return findNext(
                    step,
                    candidate ->
                            candidate.stack().size() <= steps.get(step).stack().size() - levelsUp);
        }

        private int findNext(int step, Predicate<RecursionStep> wanted) {
            return IntStream.range(step + 1, length())
                    .filter(later -> wanted.test(steps.get(later)))
                    .findFirst()
                    .orElse(length());
        }
    }
}
