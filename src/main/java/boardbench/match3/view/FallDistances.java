package boardbench.match3.view;

import boardbench.core.Grid;
import boardbench.match3.model.Match3Board;

/**
 * How far each tile fell in one round.
 *
 * @param distances for each cell, the number of rows that its tile fell; new tiles start above the board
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
