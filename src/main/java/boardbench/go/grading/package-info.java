/** Checks programs' answers to the Go puzzle, and generates test cases for those programs. */
@NullMarked
package boardbench.go.grading;

import org.jspecify.annotations.NullMarked;
