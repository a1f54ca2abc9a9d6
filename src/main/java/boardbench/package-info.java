/** The wiring: it names the puzzles, and starts the window or the command line. */
@NullMarked
package boardbench;

import org.jspecify.annotations.NullMarked;
