/** A line of a game as numbered figures with footnotes, and their pictures. */
@NullMarked
package boardbench.go.figure;

import org.jspecify.annotations.NullMarked;
