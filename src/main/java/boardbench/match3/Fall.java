package boardbench.match3;

import boardbench.board.Grid;

/**
 * Where the tiles of a board came from.
 *
 * @param distances how many rows each has fallen; new tiles come from above the board
 */
record Fall(Tiles landed, Grid distances, int farthest) {
    static Fall of(Tiles loose, Tiles landed) {
        int[][] distances = new int[loose.rows()][loose.columns()];
        int farthest = 0;
        for (int column = 0; column < loose.columns(); column++) {
            int source = loose.rows();
            for (int row = loose.rows() - 1; row >= 0; row--) {
                if (landed.at(row, column) > Tiles.EMPTY) {
                    do {
                        source--;
                    } while (source >= 0 && loose.at(source, column) <= Tiles.EMPTY);
                    distances[row][column] = row - source;
                    farthest = Math.max(farthest, row - source);
                }
            }
        }
        return new Fall(landed, Grid.owning(distances), farthest);
    }
}
