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
    private static final double MIN_ELBOW_PIXELS = 8.5;

    /** The width of a number that is moved into a corner of the elbow. */
    private static final double CORNER_WIDTH = 0.44;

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
     * @param inCorner whether the number makes room for a mark on the elbow
     */
    void paint(Pen pen, Piece piece, int number, int pieceColour, double opacity, boolean inCorner) {
        if (size == 0 || opacity == 0) {
            return;
        }
        String text = Integer.toString(number);
        int colour = Argb.withOpacity(Argb.contrastingText(pieceColour), opacity);
        Cell elbow = piece.elbow();
        double x = onElbows ? elbow.column() + 0.5 : piece.left() + 1;
        double y = elbow.row() + 0.5;
        if (inCorner) {
            double fitting = Math.min(0.3, CORNER_WIDTH / (text.length() * TextStyle.DIGIT_WIDTH));
            double small = Math.min(size, Math.max(fitting, 7 / pen.scale()));
            x += Math.signum(x - piece.left() - 1) * (0.38 - small * text.length() * TextStyle.DIGIT_WIDTH / 2);
            y += Math.signum(y - piece.top() - 1) * (0.38 - small * TextStyle.CAP_HEIGHT / 2);
            pen.label(text, x, y, small, ROW_WIDTH, colour);
        } else {
            pen.label(text, x, y, size, ROW_WIDTH, colour);
        }
    }
}
