/** Cascades, the ranking of swaps, playing and playtesting levels, and generating playable boards. */
@NullMarked
package boardbench.match3.solve;

import org.jspecify.annotations.NullMarked;
