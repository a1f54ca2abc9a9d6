/** The interfaces that each puzzle implements. Shared code uses puzzles only through these types. */
@NullMarked
package boardbench.puzzle;

import org.jspecify.annotations.NullMarked;
