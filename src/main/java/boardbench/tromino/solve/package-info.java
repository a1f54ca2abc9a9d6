/** Tiles any rectangle, finishes a partial tiling, and counts tilings. */
@NullMarked
package boardbench.tromino.solve;

import org.jspecify.annotations.NullMarked;
