package boardbench.draw.page;

import boardbench.draw.Surface;
import java.util.function.Consumer;

/** A page that is ready for export: its size in pixels (96 per inch) and the code that paints it. */
public record Page(double width, double height, Consumer<Surface> content) {}
