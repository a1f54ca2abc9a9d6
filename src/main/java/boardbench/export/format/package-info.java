/** Writes pages as SVG, PNG, PDF, animated GIF and HTML. It needs no display. */
@NullMarked
package boardbench.export.format;

import org.jspecify.annotations.NullMarked;
