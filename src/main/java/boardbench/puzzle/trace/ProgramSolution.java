package boardbench.puzzle.trace;

import boardbench.i18n.Message;
import boardbench.option.OptionValues;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Verdict;
import boardbench.text.FieldWriter;
import java.io.IOException;

/** A user's run in the place of a solver's result, so that every export can show it. The answer is what it printed. */
record ProgramSolution(ProgramTrace run) implements Solution<ProgramTrace> {
    @Override
    public Verdict verdict() {
        return Verdict.solved(Message.verbatim(run.text().name()), run.caption(run.length()));
    }

    @Override
    public void write(FieldWriter out) throws IOException {
        for (String line : run.output(run.length()).lines().toList()) {
            out.field(line).endLine();
        }
    }

    @Override
    public ProgramTrace trace(OptionValues view) {
        return run;
    }
}
