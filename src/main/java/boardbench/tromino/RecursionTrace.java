package boardbench.tromino;

import boardbench.board.Message;
import boardbench.draw.Ease;
import boardbench.draw.Picture;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Trace;
import java.util.List;

/** The recursion, one piece to a step. */
record RecursionTrace(Recursion recursion, Choices view) implements Trace {
    @Override
    public int length() {
        return recursion.pieces();
    }

    @Override
    public Message sentence(int step) {
        Call root = recursion.root();
        if (step == 0) {
            return root.level() == 0
                    ? Message.of("tromino.step.single")
                    : Message.of("tromino.step.start", root.side(), root.holeRow(), root.holeColumn());
        }
        List<Call> stack = recursion.stack(step);
        Call call = stack.get(stack.size() - 1);
        String key = step == length()
                ? "tromino.step.last"
                : call.level() == 1 ? "tromino.step.smallest" : "tromino.step.piece";
        return Message.of(key, call.side(), call.holeQuadrant().title(), step);
    }

    @Override
    public Picture picture(int step, double phase) {
        return new RecursionPicture(recursion, step, Ease.out(phase), view.isOn(Tromino.NUMBERS));
    }
}
