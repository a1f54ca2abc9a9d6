package boardbench.app.code;

import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.puzzle.Trace;
import boardbench.puzzle.grading.AnswerDiffPicture;
import boardbench.puzzle.grading.AnswerSteps;
import java.util.function.IntFunction;

/** Shows an answer without the program that gave it. A tiling is stepped in the order of its labels. */
record AnswerTrace(int length, IntFunction<Message> captions, IntFunction<Picture> pictures) implements Trace {
    /** Of a larger board, only the cells around the first fault are shown. */
    private static final int MAX_SIDE = 128;

    static AnswerTrace of(AnswerDiffPicture answer) {
        AnswerSteps steps = new AnswerSteps(answer);
        int last = steps.count() - 1;
        return new AnswerTrace(
                last,
                step -> step == last ? Message.of("code.answer") : steps.title(step),
                step -> steps.picture(step, MAX_SIDE));
    }

    /** The board as a program gets it, from the trace of its solution. */
    static AnswerTrace ofInput(Trace solution) {
        return new AnswerTrace(0, step -> Message.of("code.input"), step -> solution.exportPicture(0));
    }

    @Override
    public Message caption(int step) {
        return captions.apply(step);
    }

    @Override
    public Picture picture(int step, double phase) {
        return pictures.apply(step);
    }
}
