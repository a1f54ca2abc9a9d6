package boardbench.tromino.view;

import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An order in which to stop in the recursion. */
public sealed interface StepOrder {
    int length();

    /** The stop at a step from 1. */
    RecursionStep stop(int step);

    /** The step at which a piece is placed. */
    int stepOf(int number);

    /** Whether a call's piece is among the first {@code placed}. */
    default boolean hasPlaced(RecursiveCall call, int placed) {
        return call.number() <= placed;
    }

    /** The first step after the call that is {@code up} above the current one has returned; the last if there is none. */
    int after(int step, int up);

    /** One piece to a step, as the recursion places them. */
    record DepthFirst(LazyTiling recursion) implements StepOrder {
        @Override
        public int length() {
            return recursion.pieces();
        }

        @Override
        public RecursionStep stop(int step) {
            return new RecursionStep(recursion.stack(step), RecursionStep.Code.PLACE, step, null);
        }

        @Override
        public int stepOf(int number) {
            return number;
        }

        @Override
        public int after(int step, int up) {
            List<RecursiveCall> stack = recursion.stack(step);
            return Math.min(
                    length(), stack.get(Math.max(0, stack.size() - 1 - up)).lastNumber() + 1);
        }
    }

    /** One piece to a step, all squares of one size before the next: the induction. */
    record ByLevels(LazyTiling recursion) implements StepOrder {
        @Override
        public int length() {
            return recursion.pieces();
        }

        @Override
        public RecursionStep stop(int step) {
            return new RecursionStep(
                    recursion.stack(recursion.ranked(step).number()), RecursionStep.Code.PLACE, step, null);
        }

        @Override
        public int stepOf(int number) {
            return recursion.call(number).rank();
        }

        @Override
        public boolean hasPlaced(RecursiveCall call, int placed) {
            return call.rank() <= placed;
        }

        /** No call returns before the last level, so over goes to the end of the level, and out to the end. */
        @Override
        public int after(int step, int up) {
            return up > 0 || step == length()
                    ? length()
                    : RecursiveCall.pieces(stop(step + 1).stack().size());
        }
    }

    /** Every line of every call, those for a single cell included. */
    record Detailed(List<RecursionStep> stops) implements StepOrder {
        public static final int MAX_SIDE = 32;

        static Detailed of(LazyTiling recursion) {
            List<RecursionStep> stops = new ArrayList<>(List.of(RecursionStep.START));
            visit(recursion, List.of(recursion.root()), stops);
            return new Detailed(stops);
        }

        private static void visit(LazyTiling recursion, List<RecursiveCall> stack, List<RecursionStep> stops) {
            RecursiveCall call = stack.get(stack.size() - 1);
            int before = stops.get(stops.size() - 1).placed();
            stops.add(new RecursionStep(stack, RecursionStep.Code.ENTER, before, null));
            stops.add(new RecursionStep(stack, RecursionStep.Code.TEST, before, null));
            if (call.level() == 0) {
                return;
            }
            stops.add(new RecursionStep(stack, RecursionStep.Code.FIND, before, null));
            stops.add(new RecursionStep(stack, RecursionStep.Code.PLACE, call.number(), null));
            for (Quadrant quadrant : recursion.order()) {
                int placed = stops.get(stops.size() - 1).placed();
                stops.add(new RecursionStep(stack, RecursionStep.Code.LOOP, placed, quadrant));
                stops.add(new RecursionStep(stack, RecursionStep.Code.CALL, placed, quadrant));
                visit(
                        recursion,
                        Stream.concat(stack.stream(), Stream.of(recursion.child(call, quadrant)))
                                .toList(),
                        stops);
            }
        }

        @Override
        public int length() {
            return stops.size() - 1;
        }

        @Override
        public RecursionStep stop(int step) {
            return stops.get(step);
        }

        @Override
        public int stepOf(int number) {
            return next(0, stop -> stop.placed() == number);
        }

        /** As in a debugger, over goes to the next line of the same call. */
        @Override
        public int after(int step, int up) {
            return next(
                    step, stop -> stop.stack().size() <= stops.get(step).stack().size() - up);
        }

        private int next(int step, Predicate<RecursionStep> wanted) {
            return IntStream.range(step + 1, length())
                    .filter(later -> wanted.test(stops.get(later)))
                    .findFirst()
                    .orElse(length());
        }
    }
}
