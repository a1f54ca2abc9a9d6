/** Searches for the completions of a Latin square. */
@NullMarked
package boardbench.latin.solve.search;

import org.jspecify.annotations.NullMarked;
