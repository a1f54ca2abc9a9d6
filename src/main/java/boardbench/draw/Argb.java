package boardbench.draw;

/** Arithmetic on colours packed as alpha, red, green and blue. */
public final class Argb {
    /** Fully transparent. */
    public static final int NONE = 0;

    private static final int WHITE = 0xFFFFFFFF;
    private static final int NEAR_BLACK = 0xFF1A1A1A;

    /** The luminance at which white and near-black text have the same contrast. */
    private static final double LUMINANCE_THRESHOLD = 0.2;

    private Argb() {}

    public static int alpha(int colour) {
        return colour >>> 24;
    }

    /** The colour with its alpha multiplied by {@code opacity}. */
    public static int withOpacity(int colour, double opacity) {
        return (int) Math.round(alpha(colour) * opacity) << 24 | (colour & 0xFFFFFF);
    }

    /** Interpolates linearly between two colours. A {@code share} of 0 gives {@code from}, and 1 gives {@code to}. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int a = from >>> shift & 0xFF;
            int b = to >>> shift & 0xFF;
            mixed |= (int) Math.round(a + (b - a) * share) << shift;
        }
        return mixed;
    }

    /** Black or white, whichever has more contrast with {@code background}. */
    public static int contrastingText(int background) {
        double luminance =
                0.2126 * linear(background >> 16) + 0.7152 * linear(background >> 8) + 0.0722 * linear(background);
        return luminance > LUMINANCE_THRESHOLD ? NEAR_BLACK : WHITE;
    }

    private static double linear(int channel) {
        return Math.pow((channel & 0xFF) / 255.0, 2.2);
    }
}
