package boardbench.ui.session;

import boardbench.i18n.Messages;

/** How fast a trace plays. */
public enum PlaybackSpeed {
    SINGLE(1),
    DOUBLE(2),
    BRISK(4),
    QUICK(16),
    RAPID(64),
    RUSH(1024),
    /** The whole trace in ten seconds, however long it is. */
    TEN_SECONDS(0);

    private final int rate;

    PlaybackSpeed(int rate) {
        this.rate = rate;
    }

    double stepsPerSecond(int length) {
        return this == TEN_SECONDS ? Math.max(1, length / 10.0) : rate;
    }

    public String title() {
        return Messages.format(this == TEN_SECONDS ? "ui.speed.tenSeconds" : "ui.speed.times", rate);
    }
}
