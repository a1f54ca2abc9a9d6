/** The command-line interface. It never loads JavaFX. */
@NullMarked
package boardbench.cli;

import org.jspecify.annotations.NullMarked;
