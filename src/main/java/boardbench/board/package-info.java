/** The vocabulary that every puzzle shares: cells, grids, messages, budgets and the bad-input error. */
@NullMarked
package boardbench.board;

import org.jspecify.annotations.NullMarked;
