package boardbench.tromino.view;

import boardbench.draw.Easing;
import boardbench.tromino.solve.RecursiveCall;

/**
 * A moment in a step's animation. The frame around the current call moves to its square, the square splits, the piece
 * arrives, and its three cells become holes. The last three components say how far each stage has come, from 0 to 1.
 *
 * @param left the left edge of the moving frame, in cells
 */
record StepAnimation(double left, double top, double side, double split, double piece, double holes) {
    /** The end of any step of a call. */
    static StepAnimation still(RecursiveCall call) {
        return of(call, call, 1, 1, 1, 1);
    }

    /** A step that runs a whole call, and therefore has all four stages. */
    static StepAnimation ofPiece(RecursiveCall previous, RecursiveCall call, double phase) {
        return of(
                previous,
                call,
                stage(phase, 0, 0.25),
                stage(phase, 0.25, 0.5),
                stage(phase, 0.5, 0.78),
                stage(phase, 0.78, 1));
    }

    /** A step that runs one line, and has only that line's stages. */
    static StepAnimation ofLine(RecursiveCall previous, RecursiveCall call, RecursionStep.CodeLine line, double phase) {
        return switch (line) {
            case SPLIT -> of(call, call, 1, Easing.out(phase), 1, 1);
            case PLACE -> of(call, call, 1, 1, stage(phase, 0, 0.6), stage(phase, 0.6, 1));
            default -> of(previous, call, Easing.out(phase), 1, 1, 1);
        };
    }

    /** Whether the frame has reached a call's square. */
    boolean isAt(RecursiveCall call) {
        return left == call.left() && top == call.top() && side == call.side();
    }

    private static StepAnimation of(
            RecursiveCall from, RecursiveCall to, double moved, double split, double piece, double holes) {
        return new StepAnimation(
                from.left() + (to.left() - from.left()) * moved,
                from.top() + (to.top() - from.top()) * moved,
                from.side() + (to.side() - from.side()) * moved,
                split,
                piece,
                holes);
    }

    private static double stage(double phase, double start, double end) {
        return Easing.out(Math.max(0, Math.min(1, (phase - start) / (end - start))));
    }
}
