package boardbench.match3.view;

import boardbench.core.Grid;
import boardbench.match3.model.Match3Board;

/**
 * Where the tiles of a board came from.
 *
 * @param distances how many rows each has fallen; new tiles come from above the board
 */
record FallDistances(Match3Board boardAfterFall, Grid distances, int maxDistance) {
    static FallDistances of(Match3Board before, Match3Board after) {
        int[][] distances = new int[before.rows()][before.columns()];
        int maxDistance = 0;
        for (int column = 0; column < before.columns(); column++) {
            int source = before.rows();
            for (int row = before.rows() - 1; row >= 0; row--) {
                if (after.at(row, column) > Match3Board.EMPTY) {
                    do {
                        source--;
                    } while (source >= 0 && before.at(source, column) <= Match3Board.EMPTY);
                    distances[row][column] = row - source;
                    maxDistance = Math.max(maxDistance, row - source);
                }
            }
        }
        return new FallDistances(after, Grid.wrap(distances), maxDistance);
    }
}
