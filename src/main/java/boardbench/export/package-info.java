/** Lays out steps as pages, and writes pages as SVG, PNG, PDF and animated GIF. It needs no display. */
@NullMarked
package boardbench.export;

import org.jspecify.annotations.NullMarked;
