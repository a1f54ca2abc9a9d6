package boardbench.tromino;

/** A tiling, whole or in part, that is stored cell by cell. Its maker adds the pieces, and then nobody does. */
public final class Mosaic implements Tiling {
    private final Floor floor;
    private final int[] numbers;

    /** For each piece, the index of its square's top left cell, times four, plus its free corner. */
    private final int[] packed;

    private int pieces;

    public Mosaic(Floor floor) {
        this.floor = floor;
        numbers = new int[floor.rows() * floor.columns()];
        packed = new int[numbers.length / 3];
    }

    /** The pieces that were laid by hand. */
    public static Mosaic laidOn(Floor floor) {
        Mosaic mosaic = new Mosaic(floor);
        floor.laid().forEach(mosaic::add);
        return mosaic;
    }

    public void add(Piece piece) {
        int at = piece.top() * floor.columns() + piece.left();
        int free = piece.free().index();
        packed[pieces++] = 4 * at + free;
        for (int corner = 0; corner < 4; corner++) {
            if (corner != free) {
                numbers[at + (corner >> 1) * floor.columns() + (corner & 1)] = pieces;
            }
        }
    }

    @Override
    public Floor floor() {
        return floor;
    }

    @Override
    public int pieces() {
        return pieces;
    }

    @Override
    public Piece piece(int number) {
        int at = packed[number - 1] / 4;
        return new Piece(at / floor.columns(), at % floor.columns(), Quadrant.at(packed[number - 1] % 4));
    }

    @Override
    public int numberAt(int row, int column) {
        return numbers[row * floor.columns() + column];
    }

    public boolean isFree(int row, int column) {
        return numberAt(row, column) == 0 && !floor.isHole(row, column);
    }
}
