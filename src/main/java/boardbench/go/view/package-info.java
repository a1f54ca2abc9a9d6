/** A line of a game as numbered figures with footnotes, and their pictures. */
@NullMarked
package boardbench.go.view;

import org.jspecify.annotations.NullMarked;
