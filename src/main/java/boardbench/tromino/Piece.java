package boardbench.tromino;

import boardbench.board.Cell;
import java.util.List;
import java.util.stream.Stream;

/** An L of three cells: the 2 x 2 square at {@code top} and {@code left}, without its {@code free} corner. */
public record Piece(int top, int left, Quadrant free) {
    /** The cell that touches both others. */
    public Cell elbow() {
        return corner(free.opposite());
    }

    public List<Cell> cells() {
        return Stream.of(Quadrant.values())
                .filter(corner -> corner != free)
                .map(this::corner)
                .toList();
    }

    Cell corner(Quadrant corner) {
        return new Cell(top + corner.down, left + corner.right);
    }
}
