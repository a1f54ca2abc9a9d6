package boardbench.go.view.book;

import boardbench.draw.Surface;
import boardbench.draw.TextStyle;
import boardbench.draw.TransformedSurface;

/**
 * Enlarges the text on a small board to 6 points. Three digits of that size fit on a stone only if they are set closer
 * and in the regular weight.
 */
final class MinTextSizeSurface extends TransformedSurface {
    /** Six points in pixels. */
    static final double MIN_TEXT_SIZE = 8;

    private static final double DIGIT_SPACING = 0.56 * MIN_TEXT_SIZE;

    MinTextSizeSurface(Surface target) {
        super(target, 0, 0, 1);
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        if (style.size() >= MIN_TEXT_SIZE) {
            super.text(text, x, baseline, style);
            return;
        }
        boolean tight = text.matches("\\d{3}");
        TextStyle enlarged = new TextStyle(MIN_TEXT_SIZE, style.bold() && !tight, style.colour(), style.anchor());
        double y = enlarged.baseline(baseline - style.size() * TextStyle.CAP_HEIGHT / 2);
        if (tight) {
            for (int i = 0; i < text.length(); i++) {
                super.text(text.substring(i, i + 1), x + (i - 1) * DIGIT_SPACING, y, enlarged);
            }
        } else {
            super.text(text, x, y, enlarged);
        }
    }

    @Override
    public Limits limits() {
        Limits own = super.limits();
        return new Limits(own.density(), own.minShapeCellSize(), 0, own.clipTop(), own.clipBottom());
    }
}
