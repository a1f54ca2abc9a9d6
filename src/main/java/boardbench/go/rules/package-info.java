/** Captures, ko and suicide. */
@NullMarked
package boardbench.go.rules;

import org.jspecify.annotations.NullMarked;
