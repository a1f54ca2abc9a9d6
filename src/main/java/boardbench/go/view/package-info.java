/** Draws a line of a game as figures (numbered diagrams, as in Go books) with footnotes. */
@NullMarked
package boardbench.go.view;

import org.jspecify.annotations.NullMarked;
