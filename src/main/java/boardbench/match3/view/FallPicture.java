package boardbench.match3.view;

import boardbench.core.CellRange;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.match3.Match3Puzzle;
import boardbench.match3.model.Match3Board;

/** Tiles on their way down. All gather speed alike, so those with less far to go land first. */
record FallPicture(FallDistances fall, double phase) implements Picture {
    @Override
    public int rows() {
        return fall.landed().rows();
    }

    @Override
    public int columns() {
        return fall.landed().columns();
    }

    @Override
    public double cornerRadius() {
        return TilePainter.ROUNDNESS;
    }

    @Override
    public void paint(Pen pen) {
        Match3Board tiles = fall.landed();
        if (!pen.drawsShapes()) {
            TilePainter.pixels(pen, tiles, (row, column) -> pen.colour(Match3Puzzle.ink(tiles.at(row, column))));
            return;
        }
        TilePainter.tray(pen, tiles);
        CellRange visible = pen.visible();
        visible.forEach((row, column) -> {
            if (tiles.at(row, column) <= Match3Board.EMPTY || toGo(row, column) > 0) {
                TilePainter.hollow(pen, row, column, tiles.at(row, column) == Match3Board.GAP);
            }
        });
        new CellRange(
                        visible.top(),
                        visible.left(),
                        Math.min(rows(), visible.bottom() + fall.farthest()),
                        visible.right())
                .forEach((row, column) -> {
                    double y = row - toGo(row, column);
                    int content = tiles.at(row, column);
                    if (content > Match3Board.EMPTY && y > visible.top() - 1 && y < visible.bottom()) {
                        // A new tile grows as it comes over the board's top edge.
                        TilePainter.tile(
                                pen,
                                Math.max(y, y / 2),
                                column,
                                content,
                                pen.colour(Match3Puzzle.ink(content)),
                                Math.min(1, y + 1),
                                0);
                    }
                });
    }

    private double toGo(int row, int column) {
        return Math.max(0, fall.distances().get(row, column) - fall.farthest() * phase * phase);
    }
}
