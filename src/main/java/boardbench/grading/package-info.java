/** Checks answers, and stress-tests a user's program to find a small input on which it fails. */
@NullMarked
package boardbench.grading;

import org.jspecify.annotations.NullMarked;
