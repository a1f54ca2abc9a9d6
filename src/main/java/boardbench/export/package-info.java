/** Lays out steps and worksheets as pages, and writes SVG, PNG, PDF, animated GIF and HTML. It needs no display. */
@NullMarked
package boardbench.export;

import org.jspecify.annotations.NullMarked;
