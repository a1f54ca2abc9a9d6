package boardbench.tromino;

import boardbench.board.Cell;

/** A board to be tiled: a square whose side is a power of two, with one hole. */
public record Floor(int side, Cell hole) {
    public static final int LONGEST_SIDE = 16384;

    public Floor {
        if (Integer.bitCount(side) != 1 || side > LONGEST_SIDE || !hole.isWithin(side, side)) {
            throw new IllegalArgumentException("no board of side " + side + " has the hole " + hole);
        }
    }

    public Floor withHole(Cell cell) {
        return cell.equals(hole) ? this : new Floor(side, cell);
    }

    /** This board at another side, with the hole at the same place in proportion. */
    public Floor withSide(int newSide) {
        Cell scaled = new Cell(hole.row() * newSide / side, hole.column() * newSide / side);
        return newSide == side ? this : new Floor(newSide, scaled);
    }
}
