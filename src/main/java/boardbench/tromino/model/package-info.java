/** The tromino board, its pieces, and the plain recursive tiling algorithm. */
@NullMarked
package boardbench.tromino.model;

import org.jspecify.annotations.NullMarked;
