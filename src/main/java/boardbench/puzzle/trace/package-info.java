/** The recorded run of a user's program, seen on a board. */
@NullMarked
package boardbench.puzzle.trace;

import org.jspecify.annotations.NullMarked;
