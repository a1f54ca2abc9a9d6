/** Compiles and runs a user's program, and afterwards kills every process that it started. */
@NullMarked
package boardbench.process;

import org.jspecify.annotations.NullMarked;
