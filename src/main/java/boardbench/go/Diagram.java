package boardbench.go;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.board.text.Sink;
import boardbench.draw.Ease;
import boardbench.draw.Picture;
import boardbench.puzzle.Choices;
import boardbench.puzzle.Solution;
import boardbench.puzzle.Trace;
import boardbench.puzzle.Verdict;
import java.io.IOException;

/** A numbered game as an answer, and as a trace of one move to a step. */
record Diagram(Numbering numbering, Choices view) implements Solution, Trace {
    @Override
    public Verdict verdict() {
        int repeats = numbering.repeats().size();
        Message detail = Message.of(repeats == 0 ? "go.verdict.noRepeats" : "go.verdict.repeats", repeats);
        return Verdict.solved(Message.of("go.verdict.moves", length()), detail);
    }

    @Override
    public void write(Sink out) throws IOException {
        for (int row = 0; row < Game.SIZE; row++) {
            for (int column = 0; column < Game.SIZE; column++) {
                out.field(numbering.at(new Cell(row, column)));
            }
            out.endLine();
        }
        for (Numbering.Repeat repeat : numbering.repeats()) {
            out.field(repeat.line()).endLine();
        }
    }

    @Override
    public Trace trace(Choices view) {
        return new Diagram(numbering, view);
    }

    @Override
    public int length() {
        return numbering.game().moves();
    }

    @Override
    public Message sentence(int step) {
        if (step == 0) {
            return Message.of("go.step.start");
        }
        Game game = numbering.game();
        Cell point = game.point(step);
        int shown = numbering.at(point);
        Message where = Coordinates.of(view).name(point);
        return Message.of(
                shown == step ? "go.step.move" : "go.step.repeat",
                game.player(step).title(),
                step,
                where,
                shown);
    }

    @Override
    public Picture picture(int step, double phase) {
        return new GobanPicture(numbering, step, Ease.out(phase), Coordinates.of(view));
    }
}
