/** Runs Go engines: any that speaks GTP as an opponent, and KataGo to review a game. */
@NullMarked
package boardbench.go.engine;

import org.jspecify.annotations.NullMarked;
