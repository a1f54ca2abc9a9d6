package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.puzzle.code.CodeState;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.solve.RecursiveCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The state of the recursion at one step.
 *
 * @param stack the call stack with the innermost call last; empty before the start and after the end
 * @param placedCount the number of pieces on the board
 * @param quadrant the loop's current quadrant, or null outside the loop
 */
public record RecursionStep(
        List<RecursiveCall> stack,
        CodeLine line,
        int placedCount,
        @Nullable Quadrant quadrant) {
    static final RecursionStep START = new RecursionStep(List.of(), CodeLine.ENTER, 0, null);

    /** The lines of the sample program, in the order in which they are listed. */
    public enum CodeLine {
        ENTER,
        TEST,
        RETURN,
        HALVE,
        SPLIT,
        FIND,
        PLACE,
        LOOP,
        PICK,
        CALL
    }

    /** The state after the outermost call has returned. */
    static RecursionStep finished(int pieceCount) {
        return new RecursionStep(List.of(), CodeLine.CALL, pieceCount, null);
    }

    /** Whether the innermost call has run a line. */
    boolean hasRun(CodeLine other) {
        return !stack.isEmpty() && line.compareTo(other) >= 0;
    }

    /** Whether this step places the piece of a call. */
    boolean places(RecursiveCall other) {
        return line == CodeLine.PLACE && call().number() == other.number();
    }

    /** The line, the call stack and the variables, under the names that the sample program uses. */
    CodeState codeState() {
        if (stack.isEmpty()) {
            return CodeState.NOT_RUNNING;
        }
        RecursiveCall call = call();
        int half = call.side() / 2;
        List<CodeState.Variable> variables = new ArrayList<>();
        if (hasRun(CodeLine.HALVE)) {
            variables.add(new CodeState.Variable("half", half));
        }
        if (hasRun(CodeLine.SPLIT)) {
            variables.add(new CodeState.Variable("mid", pair(new Cell(call.top() + half, call.left() + half))));
        }
        if (hasRun(CodeLine.FIND)) {
            variables.add(new CodeState.Variable("skip", call.holeQuadrant().index()));
        }
        if (quadrant != null) {
            variables.add(new CodeState.Variable("q", quadrant.index()));
            if (hasRun(CodeLine.PICK)) {
                variables.add(new CodeState.Variable("cell", pair(call.holeOf(quadrant))));
            }
        }
        return new CodeState(
                line.name().toLowerCase(Locale.ROOT),
                stack.stream()
                        .map(each -> "cover(top=" + each.top() + ", left=" + each.left() + ", size=" + each.side()
                                + ", hole=" + pair(each.hole()) + ")")
                        .toList(),
                variables);
    }

    private static String pair(Cell cell) {
        return "(" + cell.row() + "," + cell.column() + ")";
    }

    public RecursiveCall call() {
        return stack.get(stack.size() - 1);
    }
}
