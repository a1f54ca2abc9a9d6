package boardbench.tromino.io;

import boardbench.option.OptionValues;

/** The judges that set this problem, with the default options of each one's format. */
public enum OnlineJudge {
    PLAIN(false, "1342", "0", 0),
    TEXTBOOK(true, "1234", "0", 0),
    GFG(false, "2134", "-1", 0),
    /** Gives the hole as x and y from the bottom left. */
    BAEKJOON(true, "1342", "-1", 1),
    /** Expects one line for each piece instead of a grid. */
    LUOGU(true, "1234", "0", 1);

    private final boolean givesExponent;
    private final String order;
    private final String holeMark;
    private final int firstIndex;

    OnlineJudge(boolean givesExponent, String order, String holeMark, int firstIndex) {
        this.givesExponent = givesExponent;
        this.order = order;
        this.holeMark = holeMark;
        this.firstIndex = firstIndex;
    }

    /** Whether the input gives the exponent k instead of the side 2^k. */
    public boolean givesExponent() {
        return givesExponent;
    }

    /** Whether the judge checks the tiling itself, instead of comparing it with its own. */
    public boolean acceptsAnyTiling() {
        return this != PLAIN && this != TEXTBOOK;
    }

    public OptionValues defaultOptions() {
        return OptionValues.of(TrominoFormat.ORDER, order)
                .with(TrominoFormat.HOLE_MARK, holeMark)
                .with(TrominoFormat.FIRST_INDEX, firstIndex);
    }
}
