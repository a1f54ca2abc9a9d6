package boardbench.match3.view;

import boardbench.core.Grid;
import boardbench.match3.model.Match3Board;

/**
 * Where the tiles of a board came from.
 *
 * @param distances how many rows each has fallen; new tiles come from above the board
 */
record FallDistances(Match3Board landed, Grid distances, int farthest) {
    static FallDistances of(Match3Board loose, Match3Board landed) {
        int[][] distances = new int[loose.rows()][loose.columns()];
        int farthest = 0;
        for (int column = 0; column < loose.columns(); column++) {
            int source = loose.rows();
            for (int row = loose.rows() - 1; row >= 0; row--) {
                if (landed.at(row, column) > Match3Board.EMPTY) {
                    do {
                        source--;
                    } while (source >= 0 && loose.at(source, column) <= Match3Board.EMPTY);
                    distances[row][column] = row - source;
                    farthest = Math.max(farthest, row - source);
                }
            }
        }
        return new FallDistances(landed, Grid.wrap(distances), farthest);
    }
}
