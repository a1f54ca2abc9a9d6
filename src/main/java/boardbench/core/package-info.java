/** Basic types that all puzzles share: cells, grids, task monitoring and input errors. */
@NullMarked
package boardbench.core;

import org.jspecify.annotations.NullMarked;
