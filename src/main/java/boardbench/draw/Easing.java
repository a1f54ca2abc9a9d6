package boardbench.draw;

/** Easing functions for animations. */
public final class Easing {
    private Easing() {}

    /** Cubic ease-out: maps a time from 0 to 1 to a position that changes quickly at first and then slows to a stop. */
    public static double out(double time) {
        double rest = 1 - time;
        return 1 - rest * rest * rest;
    }
}
