package boardbench.puzzle;

import boardbench.board.Message;
import boardbench.draw.Picture;

/** A run of an algorithm, which can be shown at any step in any order. Step 0 is the start. */
public interface Trace {
    /** The number of the last step. */
    int length();

    /** What a step does, in a sentence. */
    Message sentence(int step, Choices view);

    /**
     * The board at a step.
     *
     * @param phase how far the step has come, from 0 to 1 when it is complete
     */
    Picture picture(int step, double phase, Choices view);

    /** The step that best shows a board while it is being edited. */
    default int editingStep() {
        return length();
    }
}
