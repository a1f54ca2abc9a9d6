/** The vocabulary that every puzzle shares: cells, grids, messages, budgets and the bad-input error. */
@NullMarked
package boardbench.core;

import org.jspecify.annotations.NullMarked;
