package boardbench.draw;

import boardbench.core.CellRange;
import boardbench.i18n.Message;
import java.util.Optional;

/** A board at one moment, ready to be painted at any size. */
public interface Picture {
    int rows();

    int columns();

    /** Paints the board. The cost should follow {@link Pen#visible}, not the size of the board. */
    void paint(Pen pen);

    /** What the rulers call the rows and columns. */
    default AxisLabels axes() {
        return AxisLabels.countingFrom(1);
    }

    /** What the board lies on. */
    default BoardBackground background() {
        return BoardBackground.PLAIN;
    }

    /** The radius of a cell's corners, from 0 to a half, which cursors and highlights follow. */
    default double cornerRadius() {
        return 0.08;
    }

    /** What an export is headed with, unless the user gives a title. */
    default Optional<Message> heading() {
        return Optional.empty();
    }

    /** The part of the board where the step happens, which the view can follow. */
    default Optional<CellRange> focus() {
        return Optional.empty();
    }
}
