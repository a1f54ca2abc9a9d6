package boardbench.draw.page;

import boardbench.i18n.Message;

/** Gives a layout the words of its messages and their widths, which only the medium knows. */
public interface TextMeasurer {
    String format(Message message);

    /** How wide a text is, in pixels. */
    double width(String text, double size, boolean bold);
}
