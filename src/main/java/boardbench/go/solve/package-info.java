/** Solvers and generators for Go. */
@NullMarked
package boardbench.go.solve;

import org.jspecify.annotations.NullMarked;
