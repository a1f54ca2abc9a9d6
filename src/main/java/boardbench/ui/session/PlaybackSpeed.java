package boardbench.ui.session;

import boardbench.i18n.Messages;

/** How fast a trace plays. */
public enum PlaybackSpeed {
    TIMES_1(1),
    TIMES_2(2),
    TIMES_4(4),
    TIMES_16(16),
    TIMES_64(64),
    TIMES_1024(1024),
    /** The whole trace in ten seconds, however long it is. */
    TEN_SECONDS(0);

    private final int stepsPerSecond;

    PlaybackSpeed(int stepsPerSecond) {
        this.stepsPerSecond = stepsPerSecond;
    }

    double stepsPerSecond(int length) {
        return this == TEN_SECONDS ? Math.max(1, length / 10.0) : stepsPerSecond;
    }

    public String title() {
        return Messages.format(this == TEN_SECONDS ? "ui.speed.tenSeconds" : "ui.speed.times", stepsPerSecond);
    }
}
