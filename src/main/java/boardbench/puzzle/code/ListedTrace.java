package boardbench.puzzle.code;

import boardbench.draw.Picture;
import boardbench.i18n.Message;
import boardbench.puzzle.SideFigure;
import java.util.List;

/** The lines of a sample program, with its listing as a side figure. */
public record ListedTrace(CodeTrace lines, SampleProgram program, CodeLanguage language) implements CodeTrace {
    @Override
    public int length() {
        return lines.length();
    }

    @Override
    public Message caption(int step) {
        return lines.caption(step);
    }

    @Override
    public Picture picture(int step, double phase) {
        return lines.picture(step, phase);
    }

    @Override
    public List<SideFigure> sideFigures(int step) {
        return List.of(new CodeFigure(program, language, codeState(step).label()));
    }

    @Override
    public CodeState codeState(int step) {
        return lines.codeState(step);
    }

    @Override
    public int stepOver(int step) {
        return lines.stepOver(step);
    }

    @Override
    public int stepOut(int step) {
        return lines.stepOut(step);
    }
}
