package boardbench.tromino.view;

import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.LazyTiling;
import boardbench.tromino.solve.RecursiveCall;
import boardbench.tromino.view.RecursionStep.CodeLine;
import java.util.ArrayList;
import java.util.List;

/**
 * One step for every line of every call, including the calls for a single cell, and a last step after the recursion.
 * The number of lines that a call runs depends only on its level, so any step is found without storing the others.
 */
record LineByLineOrder(LazyTiling tiling) implements StepOrder {
    /** The longest side for which Line by Line is offered. The steps of side 16,384 would overflow an int. */
    static final int MAX_SIDE = 8192;

    private static final List<CodeLine> BASE_CASE = List.of(CodeLine.ENTER, CodeLine.TEST, CodeLine.RETURN);
    private static final List<CodeLine> BEFORE_LOOP =
            List.of(CodeLine.ENTER, CodeLine.TEST, CodeLine.HALVE, CodeLine.SPLIT, CodeLine.FIND, CodeLine.PLACE);
    private static final List<CodeLine> LOOP_BODY = List.of(CodeLine.LOOP, CodeLine.PICK, CodeLine.CALL);

    /** The number of lines that a call and its nested calls run. */
    private static int lineCount(int level) {
        return level == 0 ? BASE_CASE.size() : BEFORE_LOOP.size() + 4 * linesPerQuadrant(level);
    }

    private static int linesPerQuadrant(int level) {
        return LOOP_BODY.size() + lineCount(level - 1);
    }

    @Override
    public int length() {
        return lineCount(tiling.root().level()) + 1;
    }

    @Override
    public RecursionStep stepAt(int step) {
        if (step == length()) {
            return RecursionStep.finished(tiling.pieceCount());
        }
        RecursiveCall call = tiling.root();
        List<RecursiveCall> stack = new ArrayList<>(List.of(call));
        int offset = step - 1;
        while (offset >= BEFORE_LOOP.size()) {
            offset -= BEFORE_LOOP.size();
            Quadrant quadrant = tiling.order().get(offset / linesPerQuadrant(call.level()));
            offset %= linesPerQuadrant(call.level());
            call = tiling.child(call, quadrant);
            if (offset < LOOP_BODY.size()) {
                return new RecursionStep(stack, LOOP_BODY.get(offset), call.number() - 1, quadrant);
            }
            offset -= LOOP_BODY.size();
            stack.add(call);
        }
        CodeLine line = (call.level() == 0 ? BASE_CASE : BEFORE_LOOP).get(offset);
        return new RecursionStep(stack, line, line == CodeLine.PLACE ? call.number() : call.number() - 1, null);
    }

    @Override
    public int stepOf(int number) {
        return entryStep(tiling.callStack(number)) + BEFORE_LOOP.indexOf(CodeLine.PLACE);
    }

    /** As in a debugger, Step Over goes to the next line of the same call, and Step Out leaves that call. */
    @Override
    public int stepAfterReturn(int step, int levelsUp) {
        RecursionStep current = stepAt(step);
        if (current.stack().isEmpty()) {
            return step;
        }
        int level = current.call().level();
        if (levelsUp > 0) {
            return entryStep(current.stack()) + lineCount(level);
        }
        return step + 1 + (current.line() == CodeLine.CALL ? lineCount(level - 1) : 0);
    }

    /** The first step of the innermost call on a stack. */
    private int entryStep(List<RecursiveCall> stack) {
        int step = 1;
        for (int depth = 1; depth < stack.size(); depth++) {
            RecursiveCall caller = stack.get(depth - 1);
            int position = stack.get(depth).rank() - RecursiveCall.firstChildRank(caller.rank());
            step += BEFORE_LOOP.size() + position * linesPerQuadrant(caller.level()) + LOOP_BODY.size();
        }
        return step;
    }
}
