/** Trominoes: a board with a hole is covered with L-shaped pieces by divide and conquer. */
@NullMarked
package boardbench.tromino;

import org.jspecify.annotations.NullMarked;
