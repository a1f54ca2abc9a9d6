package boardbench.draw;

/** The pace of an animation. */
public final class Easing {
    private Easing() {}

    /** Maps time from 0 to 1 onto a motion that starts fast and comes gently to rest. */
    public static double out(double time) {
        double rest = 1 - time;
        return 1 - rest * rest * rest;
    }
}
