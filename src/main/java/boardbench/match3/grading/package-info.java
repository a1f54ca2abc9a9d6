/** Checks programs' answers for match 3. */
@NullMarked
package boardbench.match3.grading;

import org.jspecify.annotations.NullMarked;
