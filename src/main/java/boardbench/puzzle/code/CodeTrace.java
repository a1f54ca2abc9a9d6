package boardbench.puzzle.code;

import boardbench.puzzle.Trace;

/** A trace whose steps correspond to lines of a program. */
public interface CodeTrace extends Trace {

    CodeState codeState(int step);

    /** The next step that is not inside a call made by the current one. */
    int stepOver(int step);

    /** The first step after the current call has returned. */
    int stepOut(int step);
}
