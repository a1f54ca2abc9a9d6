/** Reads the grid of a board from a sheet, or from a matrix as another tool prints it. */
@NullMarked
package boardbench.text.grid;

import org.jspecify.annotations.NullMarked;
