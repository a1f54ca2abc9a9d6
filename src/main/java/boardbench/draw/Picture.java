package boardbench.draw;

import boardbench.core.CellRange;
import boardbench.i18n.Message;
import java.util.Optional;

/** A board at one moment, ready to be painted at any size. */
public interface Picture {
    int rows();

    int columns();

    /**
     * Paints the board. The time taken should depend on the {@link Pen#visible} cells, not on the size of the board.
     */
    void paint(Pen pen);

    /** The row and column labels for the rulers. */
    default AxisLabels axes() {
        return AxisLabels.countingFrom(1);
    }

    /** The background that is drawn behind the board. */
    default BoardBackground background() {
        return BoardBackground.PLAIN;
    }

    /** The corner radius of a cell, from 0 to 0.5 cells. Cursors and highlights use the same radius. */
    default double cornerRadius() {
        return 0.08;
    }

    /** The default title of an export. */
    default Optional<Message> defaultTitle() {
        return Optional.empty();
    }

    /** The cells that the current step affects. The view can scroll to keep them visible. */
    default Optional<CellRange> focus() {
        return Optional.empty();
    }
}
