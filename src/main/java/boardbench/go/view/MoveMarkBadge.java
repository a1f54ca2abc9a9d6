package boardbench.go.view;

import boardbench.draw.Pen;
import boardbench.draw.ShapeStyle;
import boardbench.go.model.MoveMark;

/** Paints the sign of a move's mark, such as "?!", on a small disc. */
public final class MoveMarkBadge {
    private MoveMarkBadge() {}

    /** Returns the colour of a mark's disc, on which white text is legible in every theme. */
    public static int colour(MoveMark mark) {
        return switch (mark) {
            case VERY_GOOD, GOOD -> 0xFF1A7F37;
            case INTERESTING -> 0xFF0969DA;
            case DOUBTFUL -> 0xFFBC4C00;
            case BAD, VERY_BAD -> 0xFFCF222E;
        };
    }

    /** Paints the badge at the corner of the stone whose centre is at {@code x} and {@code y}. */
    static void paint(Pen pen, MoveMark mark, double x, double y) {
        int white = pen.colour(GoColours.WHITE_STONE);
        pen.disc(
                x + 0.3,
                y - 0.3,
                0.29,
                ShapeStyle.fill(pen.isPrint() ? pen.colour(GoColours.BLACK_STONE) : colour(mark))
                        .outlined(white, 1));
        pen.text(mark.symbol(), x + 0.3, y - 0.3, 0.4, 0.48, white, true);
    }
}
