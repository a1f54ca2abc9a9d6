/** Checks answers, detects a program's convention, and looks for a small input on which the program fails. */
@NullMarked
package boardbench.grading;

import org.jspecify.annotations.NullMarked;
