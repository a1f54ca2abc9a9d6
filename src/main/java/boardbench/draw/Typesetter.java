package boardbench.draw;

import boardbench.board.Message;

/** Gives a layout the words of its messages and their widths, which only the medium knows. */
public interface Typesetter {
    String words(Message message);

    /** How wide a text is, in pixels. */
    double width(String text, double size, boolean bold);
}
