/** Tiles very large squares and any rectangle, completes a partial tiling, and counts tilings. */
@NullMarked
package boardbench.tromino.solve;

import org.jspecify.annotations.NullMarked;
