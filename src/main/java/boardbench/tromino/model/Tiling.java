package boardbench.tromino.model;

/** Pieces on a board, numbered from 1. */
public interface Tiling {
    TrominoBoard board();

    int pieceCount();

    Piece piece(int number);

    /** The number of the piece on a cell; 0 if there is none. */
    int numberAt(int row, int column);

    /** Fills in the numbers of one row, in time linear in its length. */
    default void fillRow(int row, int[] numbers) {
        for (int column = 0; column < numbers.length; column++) {
            numbers[column] = numberAt(row, column);
        }
    }
}
