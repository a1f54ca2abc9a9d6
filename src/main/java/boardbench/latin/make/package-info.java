/** Makes random squares, and puzzles of a chosen difficulty. */
@NullMarked
package boardbench.latin.make;

import org.jspecify.annotations.NullMarked;
