/** Cascades, the ranking of swaps, and the generation of playable match-3 boards. */
@NullMarked
package boardbench.match3.solve;

import org.jspecify.annotations.NullMarked;
