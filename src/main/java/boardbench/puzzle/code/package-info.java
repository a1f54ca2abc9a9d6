/** Sample programs for the puzzles' algorithms: their listings, and traces that run them line by line. */
@NullMarked
package boardbench.puzzle.code;

import org.jspecify.annotations.NullMarked;
