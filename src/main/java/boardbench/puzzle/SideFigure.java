package boardbench.puzzle;

import boardbench.draw.page.LayoutBlock;
import boardbench.draw.page.PageBuilder;

/** A figure that explains a step and is shown next to the board, in the window and in exports alike. */
public interface SideFigure {
    /** What a figure shows. A trace has at most one figure of each kind at a step. */
    enum Kind {
        /** A code listing with its current line highlighted. It looks best at a width of 380 to 480 pixels. */
        CODE,
        /** The tree of recursive calls. In exports it is wide and low, and belongs below the board. */
        TREE,
        /** The meaning of the marks and colours. It takes one column from 190 pixels, and more in a greater width. */
        LEGEND
    }

    Kind kind();

    /** Lays the figure out for a width in pixels. The height is the same at every step of a trace. */
    LayoutBlock layOut(PageBuilder pageBuilder, double width);
}
