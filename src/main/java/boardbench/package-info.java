/** The entry point of the program, and the list of puzzles. */
@NullMarked
package boardbench;

import org.jspecify.annotations.NullMarked;
