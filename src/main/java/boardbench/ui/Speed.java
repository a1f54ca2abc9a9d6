package boardbench.ui;

import boardbench.board.Words;

/** How fast a trace plays. */
public enum Speed {
    SINGLE(1),
    DOUBLE(2),
    BRISK(4),
    QUICK(16),
    RAPID(64),
    RUSH(1024),
    /** The whole trace in ten seconds, however long it is. */
    TEN_SECONDS(0);

    private final int rate;

    Speed(int rate) {
        this.rate = rate;
    }

    double stepsPerSecond(int length) {
        return this == TEN_SECONDS ? Math.max(1, length / 10.0) : rate;
    }

    String title() {
        return Words.of(this == TEN_SECONDS ? "ui.speed.tenSeconds" : "ui.speed.times", rate);
    }
}
