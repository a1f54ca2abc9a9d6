package boardbench.puzzle.code;

import boardbench.core.Cell;
import boardbench.draw.Pen;
import java.util.List;
import java.util.OptionalInt;

/** A call in a {@link CallTreeFigure}, as it is at one step. Only the nodes that are drawn are asked for their children. */
public interface CallNode {
    /** A few characters, such as the number of the call. */
    String label();

    List<CallNode> children();

    boolean isOnStack();

    /** The node's colour, or empty if the call has done nothing yet. */
    OptionalInt colour(Pen pen);

    /** The step that a click on the node goes to. */
    int step();

    /** The cells that are outlined on the board while the pointer is on the node. */
    List<Cell> cells();
}
