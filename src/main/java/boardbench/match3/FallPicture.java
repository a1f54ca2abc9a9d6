package boardbench.match3;

import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.draw.Region;

/** Tiles on their way down. All gather speed alike, so those with less far to go land first. */
record FallPicture(Fall fall, double phase) implements Picture {
    @Override
    public int rows() {
        return fall.landed().rows();
    }

    @Override
    public int columns() {
        return fall.landed().columns();
    }

    @Override
    public double roundness() {
        return TileArt.ROUNDNESS;
    }

    @Override
    public void paint(Pen pen) {
        Tiles tiles = fall.landed();
        if (!pen.drawsShapes()) {
            TileArt.dots(pen, tiles, (row, column) -> pen.colour(Match3.ink(tiles.at(row, column))));
            return;
        }
        TileArt.tray(pen, tiles);
        Region visible = pen.visible();
        visible.forEach((row, column) -> {
            if (tiles.at(row, column) <= Tiles.EMPTY || toGo(row, column) > 0) {
                TileArt.hollow(pen, row, column, tiles.at(row, column) == Tiles.GAP);
            }
        });
        new Region(visible.top(), visible.left(), Math.min(rows(), visible.bottom() + fall.farthest()), visible.right())
                .forEach((row, column) -> {
                    double y = row - toGo(row, column);
                    int content = tiles.at(row, column);
                    if (content > Tiles.EMPTY && y > visible.top() - 1 && y < visible.bottom()) {
                        // A new tile grows as it comes over the board's top edge.
                        TileArt.tile(
                                pen,
                                Math.max(y, y / 2),
                                column,
                                content,
                                pen.colour(Match3.ink(content)),
                                Math.min(1, y + 1),
                                0);
                    }
                });
    }

    private double toGo(int row, int column) {
        return Math.max(0, fall.distances().get(row, column) - fall.farthest() * phase * phase);
    }
}
