package boardbench.draw.page;

import boardbench.draw.TextStyle;
import boardbench.i18n.Message;

/** Formats and measures text for a layout. Widths depend on the fonts, which only the exporter knows. */
public interface TextMeasurer {
    String format(Message message);

    /** How wide a text is, in pixels. */
    double width(String text, TextStyle style);
}
