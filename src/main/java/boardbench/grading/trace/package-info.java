/** Traces a user's program on a board, and finds where it goes wrong. */
@NullMarked
package boardbench.grading.trace;

import org.jspecify.annotations.NullMarked;
