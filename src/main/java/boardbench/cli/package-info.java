/** The command line: a thin front on the puzzles, which never loads JavaFX. */
@NullMarked
package boardbench.cli;

import org.jspecify.annotations.NullMarked;
