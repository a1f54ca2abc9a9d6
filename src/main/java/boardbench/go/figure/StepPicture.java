package boardbench.go.figure;

import boardbench.board.Cell;
import boardbench.board.Message;
import boardbench.draw.Argb;
import boardbench.draw.Axes;
import boardbench.draw.Block;
import boardbench.draw.Ink;
import boardbench.draw.Mount;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Press;
import boardbench.draw.Region;
import boardbench.draw.Style;
import boardbench.go.record.Info;
import boardbench.go.record.Move;
import java.util.List;
import java.util.Optional;

/** The board at a step, with what an export adds to it: the players above and the footnotes below. */
record StepPicture(GameTrace trace, GobanPicture board, int step, double phase, boolean ringed) implements Picture {
    @Override
    public int rows() {
        return board.rows();
    }

    @Override
    public int columns() {
        return board.columns();
    }

    @Override
    public Axes axes() {
        return board.axes();
    }

    @Override
    public Mount mount() {
        return board.mount();
    }

    @Override
    public double roundness() {
        return board.roundness();
    }

    @Override
    public void paint(Pen pen) {
        board.paint(pen, step, phase);
        Move move = trace.figures().line().node(step).move();
        Cell last = move == null ? null : move.point();
        Region area = board.axes().area();
        if (ringed && move != null && last != null && area.meets(last.row(), last.column(), 1, 1)) {
            double x = last.column() - area.left() + 0.5;
            double y = last.row() - area.top() + 0.5;
            if (trace.showsPosition()) {
                pen.disc(
                        x,
                        y,
                        0.12,
                        Style.fill(Argb.faded(
                                Argb.readableOn(pen.colour(move.stone().ink())), phase)));
            }
            pen.disc(
                    x,
                    y,
                    GobanPicture.STONE + 0.25 * (1 - phase),
                    Style.stroke(Argb.faded(pen.colour(Ink.ACCENT), phase), Math.max(2, pen.scale() / 11)));
        }
    }

    @Override
    public Optional<Message> heading() {
        return Info.of(trace.figures().line().game()).players();
    }

    @Override
    public List<Block> legend(Press press, double width, double size) {
        Figures figures = trace.figures();
        return trace.showsPosition()
                ? List.of()
                : Legend.of(
                        figures.get(figures.indexAt(step)).footnotes(step),
                        figures.usesEquations(),
                        press,
                        width,
                        size);
    }
}
