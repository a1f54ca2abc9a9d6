package boardbench.go;

import boardbench.board.BadInputException;
import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.Size;
import boardbench.board.text.Sink;
import boardbench.go.figure.Figures;
import boardbench.go.figure.GameTrace;
import boardbench.go.record.Branch;
import boardbench.go.record.Info;
import boardbench.go.record.Sequence;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.io.IOException;
import java.util.regex.Pattern;

/** A game's numbered main line as an answer. */
record Diagram(Sequence main, Numbering numbering) implements Solution {
    private static final Pattern STANDARD_RESULT = Pattern.compile("[BW]\\+[\\w.]{0,10}|Draw|Jigo|Void");

    @Override
    public Verdict verdict() {
        int repeats = numbering.repeats().size();
        Message detail = Message.of(repeats == 0 ? "go.verdict.noRepeats" : "go.verdict.repeats", repeats);
        Message moves = Message.of("go.verdict.moves", main.moves());
        String result = Info.of(main.game()).result();
        // A result in the players' own script would need a font that the verdict does not have.
        boolean standard = STANDARD_RESULT.matcher(result).matches();
        return Verdict.solved(standard ? Message.of("go.verdict.result", moves, result) : moves, detail);
    }

    @Override
    public void write(Sink out) throws IOException {
        Size size = main.game().size();
        for (int row = 0; row < size.rows(); row++) {
            for (int column = 0; column < size.columns(); column++) {
                out.field(numbering.at(new Cell(row, column)));
            }
            out.endLine();
        }
        for (Numbering.Repeat repeat : numbering.repeats()) {
            out.field(repeat.line()).endLine();
        }
    }

    @Override
    public void requireShowable(Choices view) throws BadInputException {
        Figures.requireMoves(main, view);
    }

    @Override
    public Trace trace(Choices view) {
        String branch = view.get(Trace.BRANCH);
        return new GameTrace(branch.isEmpty() ? main : Sequence.of(main.game(), Branch.parse(branch)), view);
    }
}
