package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.draw.AxisLabels;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.ShapeStyle;
import boardbench.draw.ThemeColour;
import boardbench.tromino.model.TrominoBoard;

/** What all pictures of a tromino board have in common. */
interface TrominoPicture extends Picture {
    TrominoBoard board();

    TilingViewOptions options();

    @Override
    default int rows() {
        return board().rows();
    }

    @Override
    default int columns() {
        return board().columns();
    }

    @Override
    default AxisLabels axes() {
        return options().axes();
    }

    @Override
    default double cornerRadius() {
        return PiecePainter.BOARD_CORNER_RADIUS;
    }

    default void paintBackground(Pen pen) {
        pen.rectangle(0, 0, columns(), rows(), 0, ShapeStyle.fill(pen.colour(ThemeColour.PAPER)));
    }

    default void paintBorderAndHole(Pen pen) {
        pen.frame(0, 0, columns(), rows(), pen.colour(ThemeColour.LINE), 1);
        Cell hole = board().hole();
        if (hole != null) {
            PiecePainter.paintHole(pen, hole);
        }
    }
}
