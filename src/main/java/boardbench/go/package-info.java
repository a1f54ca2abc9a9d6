/** Go: a game's moves are numbered on one diagram, and those played on the same point are listed. */
@NullMarked
package boardbench.go;

import org.jspecify.annotations.NullMarked;
