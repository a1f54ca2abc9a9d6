/** Checks programs' answers for Go. */
@NullMarked
package boardbench.go.grading;

import org.jspecify.annotations.NullMarked;
