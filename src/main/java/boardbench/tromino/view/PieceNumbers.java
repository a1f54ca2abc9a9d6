package boardbench.tromino.view;

import boardbench.core.Cell;
import boardbench.draw.Argb;
import boardbench.draw.Pen;
import boardbench.draw.TextStyle;
import boardbench.tromino.model.Piece;

/**
 * Paints the numbers of the pieces. The longest number decides their size and place, so that either all pieces have a
 * number or none has.
 *
 * @param size the height of the text in cells, or 0 if there are no numbers
 * @param onElbows whether a number fits on the elbow; otherwise it spans the piece's two cells in one row
 */
record PieceNumbers(double size, boolean onElbows) {
    private static final double ELBOW_WIDTH = 0.82;
    private static final double ROW_WIDTH = 1.76;

    /** Smaller numbers move from the elbow to the row. */
    private static final double MIN_ELBOW_PIXELS = 10.5;

    static PieceNumbers of(Pen pen, TilingViewOptions options, int pieceCount) {
        if (!options.showsNumbers() || !pen.drawsShapes()) {
            return new PieceNumbers(0, false);
        }
        double ems = Integer.toString(pieceCount).length() * TextStyle.DIGIT_WIDTH;
        double preferred = Math.min(0.56, Math.max(0.3, 12.5 / pen.scale()));
        boolean onElbows = ELBOW_WIDTH / ems >= Math.min(preferred, MIN_ELBOW_PIXELS / pen.scale());
        return new PieceNumbers(Math.min(preferred, (onElbows ? ELBOW_WIDTH : ROW_WIDTH) / ems), onElbows);
    }

    /**
     * Paints one piece's number.
     *
     * @param progress how far the piece has grown and faded in, from 0 to 1
     * @param onArm whether the number leaves the elbow free for a mark
     */
    void paint(Pen pen, Piece piece, int number, int pieceColour, double progress, boolean onArm) {
        if (size == 0 || progress == 0) {
            return;
        }
        String text = Integer.toString(number);
        int colour = Argb.withOpacity(Argb.contrastingText(pieceColour), progress);
        Cell elbow = piece.elbow();
        double centreX = piece.left() + 1;
        double centreY = piece.top() + 1;
        double x = onElbows ? elbow.column() + 0.5 : centreX;
        double y = elbow.row() + 0.5;
        if (onArm) {
            x = 2 * centreX - x;
        }
        double grown = PiecePainter.grownSize(progress);
        pen.label(
                text,
                centreX + (x - centreX) * grown,
                centreY + (y - centreY) * grown,
                size * grown,
                ROW_WIDTH,
                colour);
    }
}
