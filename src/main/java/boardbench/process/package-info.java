/** Starts programs, in a sandbox where there is one, and holds them to their limits. */
@NullMarked
package boardbench.process;

import org.jspecify.annotations.NullMarked;
