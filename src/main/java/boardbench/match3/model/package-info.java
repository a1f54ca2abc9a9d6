/** The match-3 board, the elimination algorithm, and the shapes of the matches that it finds. */
@NullMarked
package boardbench.match3.model;

import org.jspecify.annotations.NullMarked;
