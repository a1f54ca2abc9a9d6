/** Checks programs' answers for Latin squares. */
@NullMarked
package boardbench.latin.grading;

import org.jspecify.annotations.NullMarked;
