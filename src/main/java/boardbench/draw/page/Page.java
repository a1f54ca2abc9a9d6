package boardbench.draw.page;

import boardbench.draw.Surface;
import java.util.function.Consumer;

/** Something laid out for export: a size in pixels, 96 to the inch, and what is painted on it. */
public record Page(double width, double height, Consumer<Surface> content) {}
