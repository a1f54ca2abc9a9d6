/** Draws match-3 boards and the steps of an elimination or a cascade. */
@NullMarked
package boardbench.match3.view;

import org.jspecify.annotations.NullMarked;
