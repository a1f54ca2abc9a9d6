/** The board and the basic algorithm of tromino tilings. */
@NullMarked
package boardbench.tromino.model;

import org.jspecify.annotations.NullMarked;
