package boardbench.tromino.solve;

import boardbench.tromino.model.Piece;
import boardbench.tromino.model.Quadrant;
import boardbench.tromino.model.Tiling;
import boardbench.tromino.model.TrominoBoard;

/** A complete or partial tiling, stored cell by cell. It is not modified after its creator has added the pieces. */
public final class StoredTiling implements Tiling {
    private final TrominoBoard board;
    private final int[] numbers;

    /** For each piece: four times the index of its square's top left cell, plus the index of its missing corner. */
    private final int[] packedPieces;

    private int pieceCount;

    StoredTiling(TrominoBoard board) {
        this.board = board;
        numbers = new int[board.rows() * board.columns()];
        packedPieces = new int[numbers.length / 3];
    }

    /** The partial tiling made of the pieces that the user placed by hand. */
    public static StoredTiling ofPlacedPieces(TrominoBoard board) {
        StoredTiling tiling = new StoredTiling(board);
        board.placedPieces().forEach(tiling::add);
        return tiling;
    }

    void add(Piece piece) {
        int index = piece.top() * board.columns() + piece.left();
        int missingCorner = piece.missingCorner().index();
        packedPieces[pieceCount++] = 4 * index + missingCorner;
        for (int corner = 0; corner < 4; corner++) {
            if (corner != missingCorner) {
                numbers[index + (corner >> 1) * board.columns() + (corner & 1)] = pieceCount;
            }
        }
    }

    @Override
    public TrominoBoard board() {
        return board;
    }

    @Override
    public int pieceCount() {
        return pieceCount;
    }

    @Override
    public Piece piece(int number) {
        int index = packedPieces[number - 1] / 4;
        return new Piece(index / board.columns(), index % board.columns(), Quadrant.at(packedPieces[number - 1] % 4));
    }

    @Override
    public int numberAt(int row, int column) {
        return numbers[row * board.columns() + column];
    }

    boolean isFree(int row, int column) {
        return numberAt(row, column) == 0 && !board.isHole(row, column);
    }
}
