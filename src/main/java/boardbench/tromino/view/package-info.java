/** The steps of a tiling, and how they are drawn. */
@NullMarked
package boardbench.tromino.view;

import org.jspecify.annotations.NullMarked;
