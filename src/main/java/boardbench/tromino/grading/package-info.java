/** Checks programs' answers for tromino tilings. */
@NullMarked
package boardbench.tromino.grading;

import org.jspecify.annotations.NullMarked;
