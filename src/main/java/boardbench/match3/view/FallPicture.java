package boardbench.match3.view;

import boardbench.core.CellRange;
import boardbench.draw.Pen;
import boardbench.draw.Picture;
import boardbench.match3.model.Match3Board;

/** Falling tiles. All tiles accelerate at the same rate, so those with a shorter distance land first. */
record FallPicture(FallDistances fall, double phase) implements Picture {
    @Override
    public int rows() {
        return fall.boardAfterFall().rows();
    }

    @Override
    public int columns() {
        return fall.boardAfterFall().columns();
    }

    @Override
    public double cornerRadius() {
        return TilePainter.BOARD_CORNER_RADIUS;
    }

    @Override
    public void paint(Pen pen) {
        Match3Board board = fall.boardAfterFall();
        if (!pen.drawsShapes()) {
            TilePainter.paintPixels(
                    pen, board, (row, column) -> pen.colour(TilePainter.themeColour(board.at(row, column))));
            return;
        }
        TilePainter.paintBackground(pen, board);
        CellRange visible = pen.visible();
        visible.forEach((row, column) -> {
            if (board.at(row, column) == Match3Board.EMPTY || remainingDistance(row, column) > 0) {
                TilePainter.paintEmptyCell(pen, row, column);
            }
        });
        new CellRange(
                        visible.top(),
                        visible.left(),
                        Math.min(rows(), visible.bottom() + fall.maxDistance()),
                        visible.right())
                .forEach((row, column) -> {
                    double y = row - remainingDistance(row, column);
                    int content = board.at(row, column);
                    if (content > Match3Board.EMPTY && y > visible.top() - 1 && y < visible.bottom()) {
                        // A new tile grows as it comes over the board's top edge.
                        TilePainter.paintTile(
                                pen,
                                Math.max(y, y / 2),
                                column,
                                content,
                                pen.colour(TilePainter.themeColour(content)),
                                Math.min(1, y + 1),
                                0);
                    }
                });
    }

    private double remainingDistance(int row, int column) {
        return Math.max(0, fall.distances().get(row, column) - fall.maxDistance() * phase * phase);
    }
}
