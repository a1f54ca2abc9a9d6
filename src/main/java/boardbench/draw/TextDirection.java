package boardbench.draw;

import java.text.Bidi;

/** The base direction of a line of text, which is that of its first letter. */
public final class TextDirection {
    private static final String LEFT_TO_RIGHT_MARK = Character.toString(0x200E);
    private static final String RIGHT_TO_LEFT_MARK = Character.toString(0x200F);

    private TextDirection() {}

    public static boolean isRightToLeft(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                && !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    /** Gives a line a base direction. If its own is the other one, an invisible mark is put before it. */
    public static String force(String line, boolean rightToLeft) {
        String mark = rightToLeft ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK;
        return line.isEmpty() || isRightToLeft(line) == rightToLeft ? line : mark + line;
    }
}
