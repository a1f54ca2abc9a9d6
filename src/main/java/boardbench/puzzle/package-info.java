/** What a puzzle provides. The window and the command line know puzzles through these types alone. */
@NullMarked
package boardbench.puzzle;

import org.jspecify.annotations.NullMarked;
