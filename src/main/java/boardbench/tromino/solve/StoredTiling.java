package boardbench.tromino.solve;

import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.TrominoBoard;

/** A tiling, whole or in part, that is stored cell by cell. Its maker adds the pieces, and then nobody does. */
public final class StoredTiling implements Tiling {
    private final TrominoBoard board;
    private final int[] numbers;

    /** For each piece, the index of its square's top left cell, times four, plus its free corner. */
    private final int[] packed;

    private int pieces;

    public StoredTiling(TrominoBoard board) {
        this.board = board;
        numbers = new int[board.rows() * board.columns()];
        packed = new int[numbers.length / 3];
    }

    /** The pieces that were laid by hand. */
    public static StoredTiling laidOn(TrominoBoard board) {
        StoredTiling mosaic = new StoredTiling(board);
        board.laid().forEach(mosaic::add);
        return mosaic;
    }

    public void add(Piece piece) {
        int at = piece.top() * board.columns() + piece.left();
        int free = piece.free().index();
        packed[pieces++] = 4 * at + free;
        for (int corner = 0; corner < 4; corner++) {
            if (corner != free) {
                numbers[at + (corner >> 1) * board.columns() + (corner & 1)] = pieces;
            }
        }
    }

    @Override
    public TrominoBoard board() {
        return board;
    }

    @Override
    public int pieces() {
        return pieces;
    }

    @Override
    public Piece piece(int number) {
        int at = packed[number - 1] / 4;
        return new Piece(at / board.columns(), at % board.columns(), Quadrant.at(packed[number - 1] % 4));
    }

    @Override
    public int numberAt(int row, int column) {
        return numbers[row * board.columns() + column];
    }

    public boolean isFree(int row, int column) {
        return numberAt(row, column) == 0 && !board.isHole(row, column);
    }
}
