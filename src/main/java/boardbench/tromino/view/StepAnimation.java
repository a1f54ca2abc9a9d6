package boardbench.tromino.view;

import boardbench.draw.Easing;
import boardbench.tromino.solve.RecursiveCall;

/**
 * A moment in a step's animation. The frame around the current call moves to its square, the square splits, and the
 * piece arrives. The last two components say how far each stage has come, from 0 to 1.
 *
 * @param left the left edge of the moving frame, in cells
 */
record StepAnimation(double left, double top, double side, double split, double piece) {
    /** The end of any step of a call. */
    static StepAnimation still(RecursiveCall call) {
        return of(call, call, 1, 1, 1);
    }

    /** A step that runs a whole call, and therefore has all three stages. */
    static StepAnimation ofPiece(RecursiveCall previous, RecursiveCall call, double phase) {
        return of(previous, call, stage(phase, 0, 0.3), stage(phase, 0.3, 0.6), stage(phase, 0.6, 1));
    }

    /** A step that runs one line, and has only that line's stages. */
    static StepAnimation ofLine(RecursiveCall previous, RecursiveCall call, RecursionStep.CodeLine line, double phase) {
        return switch (line) {
            case SPLIT -> of(call, call, 1, Easing.out(phase), 1);
            case PLACE -> of(call, call, 1, 1, Easing.out(phase));
            default -> of(previous, call, Easing.out(phase), 1, 1);
        };
    }

    /** Whether the frame has reached a call's square. */
    boolean isAt(RecursiveCall call) {
        return left == call.left() && top == call.top() && side == call.side();
    }

    private static StepAnimation of(RecursiveCall from, RecursiveCall to, double moved, double split, double piece) {
        return new StepAnimation(
                from.left() + (to.left() - from.left()) * moved,
                from.top() + (to.top() - from.top()) * moved,
                from.side() + (to.side() - from.side()) * moved,
                split,
                piece);
    }

    private static double stage(double phase, double start, double end) {
        return Easing.out(Math.max(0, Math.min(1, (phase - start) / (end - start))));
    }
}
