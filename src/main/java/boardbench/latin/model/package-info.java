/** The Latin square, its notation and play state, and the algorithm that finds the missing letter. */
@NullMarked
package boardbench.latin.model;

import org.jspecify.annotations.NullMarked;
