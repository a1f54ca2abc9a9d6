/** The rules of Go (captures, ko and suicide), replaying and scoring a game, and generating random games. */
@NullMarked
package boardbench.go.solve;

import org.jspecify.annotations.NullMarked;
