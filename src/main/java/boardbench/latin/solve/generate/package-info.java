/** Makes random squares, experimental designs, and puzzles of a chosen difficulty. */
@NullMarked
package boardbench.latin.solve.generate;

import org.jspecify.annotations.NullMarked;
