package boardbench.tromino.view;

import boardbench.board.Cell;
import boardbench.draw.Axes;
import boardbench.draw.Ink;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Style;
import boardbench.tromino.Floor;

/** What all pictures of a tromino board have in common. */
interface FloorPicture extends Picture {
    Floor floor();

    Looks looks();

    @Override
    default int rows() {
        return floor().rows();
    }

    @Override
    default int columns() {
        return floor().columns();
    }

    @Override
    default Axes axes() {
        return looks().axes();
    }

    @Override
    default double roundness() {
        return PieceArt.ROUNDNESS;
    }

    default void paintPaper(Pen pen) {
        pen.rectangle(0, 0, columns(), rows(), 0, Style.fill(pen.colour(Ink.PAPER)));
    }

    default void paintEdgeAndHole(Pen pen) {
        pen.frame(0, 0, columns(), rows(), pen.colour(Ink.LINE), 1);
        Cell hole = floor().hole();
        if (hole != null) {
            PieceArt.hole(pen, hole);
        }
    }
}
