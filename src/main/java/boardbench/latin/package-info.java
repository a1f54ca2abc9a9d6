/** The Latin square puzzle: each symbol appears exactly once in every row and every column. */
@NullMarked
package boardbench.latin;

import org.jspecify.annotations.NullMarked;
