package boardbench.latin;

import boardbench.board.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Region;
import boardbench.draw.Style;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A square at one step. Found symbols are ringed and clashing ones underlined, so neither relies on its colour. */
record SquarePicture(Square givens, SquareTrace.Step step, double phase) implements Picture {
    @Override
    public int rows() {
        return givens.order();
    }

    @Override
    public int columns() {
        return givens.order();
    }

    @Override
    public double roundness() {
        return 0.03;
    }

    @Override
    public void paint(Pen pen) {
        Set<Cell> clashing = new HashSet<>();
        givens.clashes().forEach(clash -> clashing.addAll(clash.cells()));
        if (pen.drawsShapes()) {
            paintShapes(pen, clashing);
        } else {
            paintDots(pen, clashing);
        }
        pen.frame(0, 0, columns(), rows(), pen.colour(Ink.TEXT), 2);
    }

    private void paintShapes(Pen pen, Set<Cell> clashing) {
        pen.rectangle(0, 0, columns(), rows(), 0, Style.fill(pen.colour(Ink.PAPER)));
        wash(pen, step.lit(), Argb.mix(pen.colour(Ink.PAPER), pen.colour(Ink.ACCENT_WASH), phase));
        wash(pen, step.focus(), pen.colour(Ink.MARK_WASH));
        Region visible = pen.visible();
        for (int row = visible.top(); row < visible.bottom(); row++) {
            for (int column = visible.left(); column < visible.right(); column++) {
                paintSymbol(pen, row, column, clashing.contains(new Cell(row, column)));
            }
        }
        pen.grid(pen.colour(Ink.LINE));
    }

    private void paintSymbol(Pen pen, int row, int column, boolean clashes) {
        int symbol = step.shown().at(row, column);
        double size = Math.min(0.62, Math.max(0.44, 14 / pen.scale()));
        int colour = pen.colour(Ink.TEXT);
        if (clashes) {
            colour = pen.colour(Ink.DANGER);
            pen.cell(row, column, 0, 0, Style.fill(pen.colour(Ink.DANGER_WASH)));
            pen.rectangle(column + 0.3, row + 0.58 + size * 0.36, 0.4, 0.035, 0.0175, Style.fill(colour));
        } else if (symbol == Square.BLANK) {
            if (!givens.notation().asks()) {
                return;
            }
            colour = pen.colour(Ink.MUTED);
        } else if (givens.at(row, column) == Square.BLANK) {
            colour = Argb.faded(pen.colour(Ink.ACCENT), phase);
            Style ring = Style.stroke(colour, Math.max(1, pen.scale() / 60));
            pen.disc(column + 0.5, row + 0.5, Math.min(0.46, size * 0.82), ring);
        }
        pen.label(givens.name(symbol), column + 0.5, row + 0.5, size, 0.76, colour);
    }

    private void paintDots(Pen pen, Set<Cell> clashing) {
        int paper = pen.colour(Ink.PAPER);
        pen.raster(paper, raster -> {
            raster.sample(pen.visible(), (row, column) -> {
                if (givens.at(row, column) != Square.BLANK) {
                    return pen.colour(Ink.LINE);
                }
                return step.shown().at(row, column) == Square.BLANK ? paper : pen.colour(Ink.ACCENT);
            });
            clashing.forEach(cell -> raster.fill(cell.row(), cell.column(), 1, 1, pen.colour(Ink.DANGER)));
        });
    }

    private static void wash(Pen pen, List<Cell> cells, int colour) {
        cells.forEach(cell -> pen.cell(cell.row(), cell.column(), 0, 0, Style.fill(colour)));
    }
}
