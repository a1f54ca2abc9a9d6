package boardbench.go;

import boardbench.board.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Mount;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Region;
import boardbench.draw.Style;
import java.util.List;

/** The board with the numbered stones of the moves up to {@code step}. Points are the centres of cells. */
record GobanPicture(Numbering numbering, int step, double phase, Coordinates axes) implements Picture {
    private static final double STONE = 0.485;
    private static final List<Integer> STAR_LINES = List.of(3, 9, 15);

    @Override
    public int rows() {
        return Game.SIZE;
    }

    @Override
    public int columns() {
        return Game.SIZE;
    }

    @Override
    public Mount mount() {
        return Mount.WOOD;
    }

    @Override
    public double roundness() {
        return 0.5;
    }

    @Override
    public void paint(Pen pen) {
        paintLines(pen);
        Region visible = pen.visible();
        for (int row = visible.top(); row < visible.bottom(); row++) {
            for (int column = visible.left(); column < visible.right(); column++) {
                Cell point = new Cell(row, column);
                int move = numbering.at(point);
                if (move != 0 && move <= step) {
                    paintStone(pen, point, move, move == step ? phase : 1);
                }
            }
        }
        if (step > 0) {
            Cell last = numbering.game().point(step);
            Style ring = Style.stroke(Argb.faded(pen.colour(Ink.ACCENT), phase), Math.max(2, pen.scale() / 11));
            pen.disc(last.column() + 0.5, last.row() + 0.5, STONE + 0.25 * (1 - phase), ring);
        }
    }

    private void paintLines(Pen pen) {
        int ink = pen.colour(Ink.WOOD_LINE);
        double end = Game.SIZE - 0.5;
        for (int line = 0; line < Game.SIZE; line++) {
            pen.rule(0.5, line + 0.5, end, line + 0.5, ink, 1);
            pen.rule(line + 0.5, 0.5, line + 0.5, end, ink, 1);
        }
        pen.frame(0.5, 0.5, Game.SIZE - 1, Game.SIZE - 1, ink, 2);
        for (int row : STAR_LINES) {
            for (int column : STAR_LINES) {
                pen.dot(column + 0.5, row + 0.5, 0.11, ink);
            }
        }
    }

    private void paintStone(Pen pen, Cell point, int move, double arrival) {
        int colour = pen.colour(numbering.game().player(move).ink());
        int edge = Argb.faded(pen.colour(Ink.BLACK_STONE), arrival);
        double x = point.column() + 0.5;
        double y = point.row() + 0.5;
        double width = Math.max(1, pen.scale() / 40);
        pen.disc(
                x,
                y,
                STONE - width / 2 / pen.scale(),
                Style.fill(Argb.faded(colour, arrival)).outlined(edge, width));
        pen.label(Integer.toString(move), x, y, 0.47, 0.8, Argb.faded(Argb.readableOn(colour), arrival));
    }
}
