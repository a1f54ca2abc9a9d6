/** Filters, completes and counts partial Latin squares. Rows, columns and symbols all count from 0 here. */
@NullMarked
package boardbench.latin.solve;

import org.jspecify.annotations.NullMarked;
