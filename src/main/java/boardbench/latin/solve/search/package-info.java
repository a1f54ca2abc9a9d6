/** Filters candidates, and finds and counts completions. Symbols count from 0 in triples, and from 1 in grids. */
@NullMarked
package boardbench.latin.solve.search;

import org.jspecify.annotations.NullMarked;
