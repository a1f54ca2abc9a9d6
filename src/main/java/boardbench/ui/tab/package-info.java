/** The parts that every puzzle's tab has: the board view, the player and the side panel. */
@NullMarked
package boardbench.ui.tab;

import org.jspecify.annotations.NullMarked;
