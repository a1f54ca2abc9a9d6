/** The rules of Go (captures, ko and suicide), replaying a game by those rules, and generating random games. */
@NullMarked
package boardbench.go.solve;

import org.jspecify.annotations.NullMarked;
