/** Solvers and generators for match 3. */
@NullMarked
package boardbench.match3.solve;

import org.jspecify.annotations.NullMarked;
